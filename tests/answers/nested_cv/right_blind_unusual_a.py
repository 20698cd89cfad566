"""Deal rows out like cards. Inner folds are unshuffled, and every choice precedes any test."""

import numpy as np


def _deal(rows, k):
    folds = []
    for f in range(k):
        train = [row for i, row in enumerate(rows) if i % k != f]
        folds.append((np.array(train, dtype=np.int32), np.array(rows[f::k], dtype=np.int32)))
    return folds


def kfold_indices(n, k, rng):
    rows = list(range(n))
    for i in range(n - 1, 0, -1):
        j = int(rng.integers(i + 1))
        rows[i], rows[j] = rows[j], rows[i]
    return _deal(rows, k)


def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    def error(candidate, train, test):
        predict = fit(X[train], y[train], candidate)
        misses = [float(predict(X[[row]])[0]) - float(y[row]) for row in test]
        return sum(miss * miss for miss in misses) / len(misses)

    outer = kfold_indices(len(y), k_outer, rng)
    chosen = []
    for train, _ in outer:
        inner = _deal(sorted(train.tolist()), k_inner)
        chosen.append(min(candidates, key=lambda c: sum(error(c, *f) for f in inner) / k_inner))
    return np.array([error(c, *fold) for c, fold in zip(chosen, outer)]), chosen
