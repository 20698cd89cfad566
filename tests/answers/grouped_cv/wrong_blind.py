import numpy as np


# %% shared_groups_over_test_rows -> shared_groups_over_rows
def shared_group_fractions(groups, folds):
    return np.array([len(np.intersect1d(groups[a], groups[b])) / len(b) for a, b in folds])


# %% train_taken_as_complement -> training_part_worked_out
def shared_group_fractions(groups, folds):
    return np.array([np.isin(groups[b], np.delete(groups, b)).mean() for a, b in folds])


# %% set_order -> folds_out_of_order
def leave_one_group_out(groups):
    return [
        (np.flatnonzero(groups != g), np.flatnonzero(groups == g)) for g in set(groups.tolist())
    ]


# %% label_modulo_k -> group_counts_uneven
def group_kfold_indices(groups, k, rng):
    names = np.unique(groups)
    new = rng.permutation(names)[np.searchsorted(names, groups)] % k
    return [(np.flatnonzero(new != f), np.flatnonzero(new == f)) for f in range(k)]


# %% last_fold_takes_remainder -> group_counts_uneven
def group_kfold_indices(groups, k, rng):
    names = rng.permutation(np.unique(groups))
    size = len(names) // k
    folds = []
    for f in range(k):
        mask = np.isin(groups, names[f * size : (f + 1) * size if f < k - 1 else None])
        folds.append((np.flatnonzero(~mask), np.flatnonzero(mask)))
    return folds


# %% shuffles_the_parts_only -> not_shuffled_by_rng
def group_kfold_indices(groups, k, rng):
    parts = np.array_split(np.unique(groups), k)
    masks = [np.isin(groups, parts[f]) for f in rng.permutation(k)]
    return [(np.flatnonzero(~m), np.flatnonzero(m)) for m in masks]


# %% concatenated_predictions_against_y -> predictions_in_fold_order
def grouping_optimism(fit, X, y, groups, row_folds):
    def pooled(folds):
        return np.mean((np.concatenate([fit(X[a], y[a])(X[b]) for a, b in folds]) - y) ** 2)

    r, g = pooled(row_folds), pooled(leave_one_group_out(groups))
    return r, g, g - r


# %% errors_list_not_reset -> errors_carried_over
def grouping_optimism(fit, X, y, groups, row_folds):
    errors, out = [], []
    for folds in (row_folds, leave_one_group_out(groups)):
        for a, b in folds:
            errors.extend((fit(X[a], y[a])(X[b]) - y[b]) ** 2)
        out.append(np.mean(errors))
    return out[0], out[1], out[1] - out[0]
