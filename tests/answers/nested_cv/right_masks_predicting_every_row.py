import numpy as np


def kfold_indices(n, k, rng):
    order = rng.choice(n, n, replace=False)
    return [[np.delete(order, np.s_[i::k]), order[i::k]] for i in range(k)]


def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    outer = rng.permutation(len(y)) % k_outer
    scores, chosen = np.empty(k_outer), np.empty(k_outer)
    for i in range(k_outer):
        train = outer != i
        inner = np.full(len(y), -1)
        inner[train] = rng.permutation(train.sum()) % k_inner
        table = np.empty((k_inner, len(candidates)))
        for j in range(k_inner):
            rows = train & (inner != j)
            for c, candidate in enumerate(candidates):
                squares = (fit(X[rows], y[rows], candidate)(X) - y) ** 2
                table[j, c] = squares[inner == j].mean()
        chosen[i] = candidates[table.mean(axis=0).argmin()]
        squares = (fit(X[train], y[train], chosen[i])(X) - y) ** 2
        print("training error", squares[train].mean())
        scores[i] = squares[~train].mean()
    fit(X, y, chosen[0])
    return scores, chosen
