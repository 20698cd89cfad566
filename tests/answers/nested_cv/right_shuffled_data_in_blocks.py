import numpy as np


def kfold_indices(n, k, rng):
    blocks = np.array_split(rng.permutation(n), k)
    return [(np.concatenate(blocks[:i] + blocks[i + 1 :]), blocks[i]) for i in range(k)]


def blocks_of(data, k):
    blocks = np.array_split(data, k)
    return [(np.vstack(blocks[:i] + blocks[i + 1 :]), blocks[i]) for i in range(k)]


def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    def mse(train, test, c):
        predict = fit(np.matrix(train[:, :-1]), train[:, -1], c)
        return np.average((predict(test[:, :-1]) - test[:, -1]) ** 2)

    scores, chosen = [], []
    for train, test in blocks_of(rng.permutation(np.c_[X, y]), k_outer):
        means = {c: np.mean([mse(*f, c) for f in blocks_of(train, k_inner)]) for c in candidates}
        chosen.insert(0, min(means, key=means.get))
        scores.insert(0, mse(train, test, chosen[0]))
    return scores, chosen
