import numpy as np


# %% trains_on_complement_of_test -> training_part_worked_out
# Ignores the given training part; shows when a fold does not use every row.
def fold_mses(fit, X, y, folds):
    scores = []
    for _, test in folds:
        predict = fit(np.delete(X, test, axis=0), np.delete(y, test))
        scores.append(np.mean((predict(X[test]) - y[test]) ** 2))
    return np.array(scores)


# %% every_class_starts_at_fold_zero -> sizes_uneven
# Spare rows pile up in the first folds; shows when several class sizes are not multiples of k.
def stratified_folds(labels, k, rng):
    where = np.empty(len(labels), dtype=int)
    for label in np.unique(labels):
        rows = rng.permutation(np.flatnonzero(labels == label))
        where[rows] = np.arange(len(rows)) % k
    return [(np.flatnonzero(where != f), np.flatnonzero(where == f)) for f in range(k)]


# %% offset_not_accumulated -> sizes_uneven
# The offset remembers only the previous class; sizes go uneven with three or more classes.
def stratified_folds(labels, k, rng):
    where, offset = np.empty(len(labels), dtype=int), 0
    for label in np.unique(labels):
        rows = rng.permutation(np.flatnonzero(labels == label))
        where[rows] = (offset + np.arange(len(rows))) % k
        offset = len(rows) % k
    return [(np.flatnonzero(where != f), np.flatnonzero(where == f)) for f in range(k)]


# %% residuals_take_dtype_of_y -> integer_input
# zeros_like(y) truncates the residuals; shows when y holds integers.
def loo_residuals(fit, X, y):
    residuals = np.zeros_like(y)
    for i in range(len(y)):
        keep = np.arange(len(y)) != i
        residuals[i] = y[i] - fit(X[keep], y[keep])(X[[i]])[0]
    return residuals


# %% returns_ordinary_residuals -> ordinary_residuals
# Never divides by one minus the leverage; shows on any imperfect fit.
def loo_by_hat_matrix(X, y):
    H = X @ np.linalg.solve(X.T @ X, X.T)
    return y - H @ y, np.diag(H)


# %% checks_the_largest_training_part -> largest_test_part_rounded_down
# Uses m // k, the smallest test part, instead of the largest; shows when k does not divide m.
def fewest_fits(m, min_train, min_tested):
    if min_train + min_tested <= m:
        return 1
    return next(k for k in range(2, m + 1) if m - m // k >= min_train)
