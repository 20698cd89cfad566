import numpy as np


# %% isin_drops_repeats -> no_subject_twice
# np.isin takes a subject once however often drawn; shows whenever one is drawn twice.
def draw_bag(subjects, rng):
    people = np.unique(subjects)
    return np.flatnonzero(np.isin(subjects, rng.choice(people, len(people))))


# %% features_with_replacement -> feature_repeated
# Leaves replace=True, so a row can repeat a column; shows for k > 1.
def draw_feature_subsets(n_features, k, n_trees, rng):
    return np.array([rng.choice(n_features, k) for _ in range(n_trees)])


# %% errors_averaged_not_predictions -> squared_before_averaging
# Averages the trees' squared errors, not their predictions; shows when two trees lack a row.
def out_of_bag_mse(predictions, y, bags):
    out = np.array([~np.isin(np.arange(len(y)), bag) for bag in bags])
    counts = out.sum(axis=0)
    totals = (out * (predictions - y) ** 2).sum(axis=0)
    return np.mean(totals[counts > 0] / counts[counts > 0])


# %% subjects_weighted_by_rows -> large_favoured
# Draws from the rows' subjects, not the distinct ones; shows when subjects differ in size.
def draw_bag(subjects, rng):
    drawn = rng.choice(subjects, len(np.unique(subjects)))
    return np.concatenate([np.flatnonzero(subjects == s) for s in drawn])


# %% new_columns_in_sorted_order -> asked_in_another_order
# Picks the new rows' columns by a mask, but trains in the given order; shows on unsorted subsets.
def forest_predictions(fit, X, y, bags, subsets, X_new):
    rows = []
    for bag, columns in zip(bags, subsets):
        predict = fit(X[np.ix_(bag, columns)], y[bag])
        rows.append(predict(X_new[:, np.isin(np.arange(X.shape[1]), columns)]))
    return np.array(rows)


# %% zero_sum_means_no_prediction -> ?
# Tests the sum, not the count, against 0; shows when a row's out-of-bag prediction is 0.
def out_of_bag_mse(predictions, y, bags):
    out = np.array([~np.isin(np.arange(len(y)), bag) for bag in bags])
    totals = (out * predictions).sum(axis=0)
    has = totals != 0
    return np.mean((totals[has] / out.sum(axis=0)[has] - y[has]) ** 2)
