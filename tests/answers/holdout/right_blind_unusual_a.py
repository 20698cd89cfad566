import math
import statistics

import numpy as np


def holdout_split(n, n_validation, n_test, rng):
    # Selection sampling: each row draws its role from the places that are still free.
    free, parts = [n - n_validation - n_test, n_validation, n_test], ([], [], [])
    for row in range(n):
        ticket = rng.integers(n - row)
        role = 0 if ticket < free[0] else 1 if ticket < free[0] + free[1] else 2
        free[role] -= 1
        parts[role].append(row)
    return tuple(np.array(part, dtype=np.int32) for part in parts)


def _mse(fit, X, y, learn, score, candidate):
    learn = np.sort(learn)
    predict = fit(X[learn], y[learn], candidate)
    return statistics.fmean((float(predict(X[[i]])[0]) - float(y[i])) ** 2 for i in score)


def validation_mses(fit, X, y, train, validation, candidates):
    found = {c: _mse(fit, X, y, train, validation, c) for c in reversed(candidates)}
    return np.array([found[c] for c in candidates])


def choose_refit_test(fit, X, y, split, candidates):
    train, validation, test = split
    chosen = min(candidates, key=lambda c: _mse(fit, X, y, train, validation, c))
    return chosen, _mse(fit, X, y, np.union1d(validation, train), test, chosen)


def mse_with_standard_error(y, predictions):
    # The jackknife standard error of a mean is exactly SD(ddof 1) / sqrt(P).
    squares = [(float(a) - float(b)) ** 2 for a, b in zip(y, predictions)]
    p, total = len(squares), math.fsum(squares)
    means = [(total - s) / (p - 1) for s in squares]
    return total / p, math.sqrt((p - 1) * statistics.pvariance(means))
