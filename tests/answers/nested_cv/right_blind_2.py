import numpy as np


def kfold_indices(n, k, rng):
    fold_of = rng.permutation(n) % k
    return [(np.flatnonzero(fold_of != i), np.flatnonzero(fold_of == i)) for i in range(k)]


def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    def mse(candidate, train, test):
        y_hat = np.asarray(fit(X[train], y[train], candidate)(X[test]), dtype=float)
        return np.mean((y_hat - y[test]) ** 2)

    scores, chosen = [], []
    for train, test in kfold_indices(len(X), k_outer, rng):
        inner = [(train[a], train[b]) for a, b in kfold_indices(len(train), k_inner, rng)]
        best = min(candidates, key=lambda c: np.mean([mse(c, a, b) for a, b in inner]))
        chosen.append(best)
        scores.append(mse(best, train, test))
    return np.array(scores), chosen
