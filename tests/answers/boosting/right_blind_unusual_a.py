import math
import statistics
from collections import namedtuple

import numpy as np

Split = namedtuple("Split", "feature threshold left right")


def best_constant(y, loss):
    values = np.asarray(y).tolist()
    if loss == "logistic":
        return 2 * math.atanh(statistics.fmean(values))
    if loss == "absolute":
        return statistics.median(values)
    return statistics.fmean(values)


def pseudo_residuals(y, scores, loss):
    if loss == "logistic":
        return (y - np.tanh(scores / 2)) / 2
    if loss == "absolute":
        return (y > scores).astype(int) - (y < scores).astype(int)
    return -(scores - y)


def fit_stump(X, targets):
    t = np.array(targets, dtype=float)
    found = []
    for j, column in enumerate(np.array(X, dtype=float).T):
        levels = sorted(set(column.tolist()))
        for low, high in zip(levels, levels[1:]):
            a, b = t[column < high], t[column >= high]
            ma, mb = statistics.fmean(a), statistics.fmean(b)
            error = math.fsum(np.r_[a - ma, b - mb] ** 2)
            found.append((error, Split(j, low + (high - low) / 2, ma, mb)))
    return min(found)[1]


def boost_stumps(X, y, loss, n_rounds, rate):
    start, stumps = best_constant(y, loss), []
    while len(stumps) < n_rounds:
        now = staged_scores(start, stumps, rate, X)[-1]
        stumps.append(fit_stump(X, pseudo_residuals(y, now, loss)))
    return start, stumps


def staged_scores(start, stumps, rate, X):
    paths = []
    for row in X:
        path = [float(start)]
        for j, cut, left, right in stumps:
            path.append(path[-1] + rate * (right if row[int(j)] > cut else left))
        paths.append(path)
    return np.array(paths).reshape(len(X), len(stumps) + 1).T


def stopping_round(staged, y_val):
    return min(range(len(staged)), key=lambda r: math.fsum((staged[r] - y_val) ** 2))
