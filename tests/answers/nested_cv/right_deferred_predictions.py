import numpy as np


def kfold_indices(n, k, rng):
    labels = rng.permuted(np.arange(n) % k)
    for i in range(k):
        yield np.flatnonzero(labels != i), np.flatnonzero(labels == i)


def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    outer = list(kfold_indices(len(y), k_outer, rng))
    inner = [list(kfold_indices(len(train), k_inner, rng)) for train, _ in outer]
    finals, jobs = {}, []
    for c in reversed(range(len(candidates))):
        for i in reversed(range(k_outer)):
            train = outer[i][0]
            finals[i, c] = fit(X[train], y[train], candidate=candidates[c])
            for a, b in inner[i]:
                jobs.append((i, c, train[b], fit(X[train[a]], y[train[a]], candidates[c])))
    totals = np.zeros((k_outer, len(candidates)))
    for i, c, rows, predict in reversed(jobs):
        totals[i, c] += np.square(predict(X[rows]) - y[rows]).mean()
    best = totals.argmin(axis=1)
    errors = [finals[i, best[i]](X[test]) - y[test] for i, (_, test) in enumerate(outer)]
    return tuple(e @ e / e.size for e in errors), np.asarray(candidates)[best]
