"""A grid-search estimator inside a generic cross-validation, which logs the training error."""

from collections import namedtuple

import numpy as np

Fold = namedtuple("Fold", "train test")
Result = namedtuple("Result", "scores chosen")


def mse(predict, X, y):
    return float(np.mean(np.subtract(y, predict(X), dtype=float) ** 2))


def kfold_indices(n, k, rng):
    if not 2 <= k <= n:
        raise ValueError("k must lie between 2 and n")
    everything = left = np.arange(n)
    folds = []
    for to_go in range(k, 0, -1):
        test = rng.choice(left, size=len(left) // to_go, replace=False)
        left = np.setdiff1d(left, test)
        folds.append(Fold(np.delete(everything, test), test))
    return folds


class GridSearch:
    def __init__(self, fit, X, y, candidates, k, rng):
        folds = kfold_indices(len(y), k, rng)
        ranking = []
        for position, candidate in enumerate(candidates):
            errors = [mse(fit(X[a], y[a], candidate), X[b], y[b]) for a, b in folds]
            ranking.append((np.mean(errors), position))
        self.best = candidates[min(ranking)[1]]
        self.predict = fit(X.copy(), y.copy(), self.best)
        self.training_error = mse(self.predict, X, y)


def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        search = GridSearch(fit, X[train], y[train], candidates, k_inner, rng)
        scores.append(mse(search.predict, X[test], y[test]))
        chosen.append(search.best)
        print(f"chose {search.best}: train {search.training_error:.3g}, test {scores[-1]:.3g}")
    return Result(np.array(scores), chosen)


assert [len(f.test) for f in kfold_indices(7, 3, np.random.default_rng(3))] == [2, 2, 3]
