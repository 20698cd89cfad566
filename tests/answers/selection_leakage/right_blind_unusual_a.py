import heapq

import numpy as np


def label_correlations(X, y):
    # The point-biserial form. Subtracting row 0 makes a constant column exactly zero.
    Z = X.astype(float) - X[0]
    p, sd = np.mean(y > 0), Z.std(axis=0)
    difference = (Z[y > 0].mean(axis=0) - Z[y < 0].mean(axis=0)) * np.sqrt(p * (1 - p))
    return np.divide(difference, sd, out=np.zeros(len(sd)), where=sd > 0).clip(-1, 1)


def top_k_features(X, y, k):
    r = label_correlations(X, y)
    best = heapq.nlargest(k, range(len(r)), key=lambda j: (abs(r[j]), j))
    return np.array(sorted(best, reverse=True), dtype=np.int32)


def _accuracy(fit, X, y, folds, choose):
    misses = 0
    for train, test in reversed(folds):
        train = np.sort(train)
        columns = choose(train)
        predict = fit(X[np.ix_(train, columns)], y[train])
        misses += sum(int(predict(X[i, columns][None])[0] != y[i]) for i in test)
    return 1 - misses / len(y)


def leaky_cv_accuracy(fit, X, y, k, folds):
    columns = top_k_features(X, y, k)
    return _accuracy(fit, X, y, folds, lambda rows: columns)


def honest_cv_accuracy(fit, X, y, k, folds):
    return _accuracy(fit, X, y, folds, lambda rows: top_k_features(X[rows], y[rows], k))
