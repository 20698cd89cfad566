import numpy as np


def kfold_indices(n, k, rng):
    order = rng.permutation(n)
    parts = [order[i::k] for i in range(k)]
    return [(np.setdiff1d(order, part), part) for part in parts]


def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    def error(train, test, c):
        return np.mean((fit(X[train], y[train], c)(X[test]) - y[test]) ** 2)

    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = kfold_indices(len(train), k_inner, rng)
        table = np.array([[error(train[a], train[b], c) for a, b in inner] for c in candidates])
        best = candidates[np.argmin(table.mean(axis=1))]
        scores.append(error(train, test, best))
        chosen.append(best)
    return np.array(scores), chosen
