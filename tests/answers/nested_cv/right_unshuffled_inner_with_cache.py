import numpy as np


def cut(rows, k):
    edges = [len(rows) * i // k for i in range(k + 1)]
    return [(np.r_[rows[:a], rows[b:]], rows[a:b]) for a, b in zip(edges, edges[1:])]


def kfold_indices(n, k, rng):
    return cut(np.argsort(rng.random(n)), k)


def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    models = {}

    def loss(c, train, test):
        key = c, frozenset(train.tolist())
        if key not in models:
            models[key] = fit(X[train], y[train], c)
        return np.mean((y[test] - models[key](X[test])) ** 2)

    results = []
    for train, test in kfold_indices(len(y), k_outer, rng):
        best = candidates[0]
        if len(candidates) > 1:
            best = min(candidates, key=lambda c: sum(loss(c, *f) for f in cut(train, k_inner)))
        results.append((loss(best, train, test), best))
    return tuple(zip(*results))
