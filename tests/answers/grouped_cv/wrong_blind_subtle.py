import numpy as np


# %% fraction_of_groups_not_rows -> fraction_of_groups
# Counts shared test groups rather than test rows; shows when test groups differ in size.
def shared_group_fractions(groups, folds):
    return np.array([np.isin(np.unique(groups[b]), groups[a]).mean() for a, b in folds])


# %% groups_in_set_order -> folds_out_of_order
# Takes a set to be sorted; shows with negative or large labels, such as -1 or patient numbers.
def leave_one_group_out(groups):
    labels = set(np.unique(groups).tolist())
    return [(np.flatnonzero(groups != g), np.flatnonzero(groups == g)) for g in labels]


# %% shuffle_result_discarded -> not_shuffled_by_rng
# Calls rng.permutation as if it worked in place; every seed gives the same folds.
def group_kfold_indices(groups, k, rng):
    labels = np.unique(groups)
    rng.permutation(labels)
    masks = [np.isin(groups, part) for part in np.array_split(labels, k)]
    return [(np.flatnonzero(~mask), np.flatnonzero(mask)) for mask in masks]


# %% last_fold_takes_leftover_groups -> group_counts_uneven
# Gives all the leftover groups to the last fold; shows when G % k is 2 or more.
def group_kfold_indices(groups, k, rng):
    labels = rng.permutation(np.unique(groups))
    size = len(labels) // k
    masks = [np.isin(groups, part) for part in np.split(labels, size * np.arange(1, k))]
    return [(np.flatnonzero(~mask), np.flatnonzero(mask)) for mask in masks]


# %% mean_of_fold_means -> folds_averaged
# Averages the folds' MSEs instead of pooling; shows when folds or groups differ in size.
def grouping_optimism(fit, X, y, groups, row_folds):
    def error(folds):
        return np.mean([np.mean((fit(X[a], y[a])(X[b]) - y[b]) ** 2) for a, b in folds])

    by_rows, by_groups = error(row_folds), error(leave_one_group_out(groups))
    return by_rows, by_groups, by_groups - by_rows


# %% pooled_in_fold_order -> predictions_in_fold_order
# Joins predictions in fold order but compares with y in row order; shows on shuffled folds.
def grouping_optimism(fit, X, y, groups, row_folds):
    def error(folds):
        predictions = np.concatenate([fit(X[a], y[a])(X[b]) for a, b in folds])
        return np.mean((predictions - y) ** 2)

    by_rows, by_groups = error(row_folds), error(leave_one_group_out(groups))
    return by_rows, by_groups, by_groups - by_rows
