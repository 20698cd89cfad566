import math

import numpy as np


def fold_mses(fit, X, y, folds):
    models = [fit(X[np.sort(train)], y[np.sort(train)]) for train, _ in folds]
    return [np.square(model(X) - y)[test].mean() for model, (_, test) in zip(models, folds)]


def stratified_folds(labels, k, rng):
    tests = [[] for _ in range(k)]
    for row in np.lexsort((rng.random(len(labels)), -labels)):
        min(tests, key=len).append(row)
    for test in tests:
        yield [row for row in range(len(labels)) if row not in test], test


def loo_residuals(fit, X, y):
    return [y[i] - fit(np.delete(X, i, 0), np.delete(y, i))(X[i : i + 1]) for i in range(len(y))]


def loo_by_hat_matrix(X, y):
    H = X @ np.linalg.inv(X.T @ X) @ X.T
    return (y - H @ y) / (1 - np.diag(H)), np.diag(H)


def fewest_fits(m, min_train, min_tested):
    return 1 if m - min_tested >= min_train else math.ceil(m / (m - min_train))
