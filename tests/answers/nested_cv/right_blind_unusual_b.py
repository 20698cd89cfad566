"""Fold labels and masks. All inner models are trained first, last candidate first."""

import numpy as np


def _labels(n, k, rng):
    return np.argsort(rng.random(n)) * k // n


def _mse(predict, X, y):
    miss = np.asarray(predict(X), dtype=float) - y
    return miss @ miss / miss.size


def kfold_indices(n, k, rng):
    assert 2 <= k <= n, "need 2 <= k <= n"
    labels = _labels(n, k, rng)
    return [(np.flatnonzero(labels != f), np.flatnonzero(labels == f)) for f in range(k)][::-1]


def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    assert X.ndim == 2 and y.shape == (len(X),) and len(candidates) > 0
    outer = _labels(len(X), k_outer, rng)
    scores, chosen = np.zeros(k_outer), [None] * k_outer
    for f in reversed(range(k_outer)):
        Xf, yf = X[outer != f], y[outer != f]
        inner = _labels(len(yf), k_inner, rng)
        models = {
            (c, g): fit(Xf[inner != g], yf[inner != g], candidates[c])
            for g in range(k_inner)
            for c in reversed(range(len(candidates)))
        }
        table = np.empty((len(candidates), k_inner))
        for (c, g), predict in models.items():
            table[c, g] = _mse(predict, Xf[inner == g], yf[inner == g])
        chosen[f] = candidates[np.argsort(table.mean(axis=1), kind="stable")[0]]
        scores[f] = _mse(fit(Xf, yf, chosen[f]), X[outer == f], y[outer == f])
    return scores, chosen
