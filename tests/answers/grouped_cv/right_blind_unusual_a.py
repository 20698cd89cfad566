from collections import Counter

import numpy as np


def shared_group_fractions(groups, folds):
    fractions = []
    for train, test in folds:
        counts = Counter(groups[test].tolist())
        fractions.append(sum(counts[g] for g in set(groups[train].tolist())) / len(test))
    return np.array(fractions)


def leave_one_group_out(groups):
    order = np.argsort(groups, kind="stable").astype(np.int32)
    ranked = groups[order]
    edges = [0] + [i for i in range(1, len(order)) if ranked[i] != ranked[i - 1]] + [len(order)]
    return [(np.r_[order[b:], order[:a]], order[a:b].copy()) for a, b in zip(edges, edges[1:])]


def group_kfold_indices(groups, k, rng):
    # Each group in turn goes to a random one of the folds with the fewest groups so far.
    remaining = list(dict.fromkeys(groups.tolist()))
    loads, home = [0] * k, {}
    while remaining:
        group = remaining.pop(int(rng.integers(len(remaining))))
        lightest = [f for f in range(k) if loads[f] == min(loads)]
        home[group] = lightest[int(rng.random() * len(lightest))]
        loads[home[group]] += 1
    rows = rng.permutation(len(groups)).astype(np.int32)
    where = np.array([home[g] for g in groups[rows].tolist()])
    return [(rows[where != f], rows[where == f]) for f in range(k)]


def grouping_optimism(fit, X, y, groups, row_folds):
    def pooled(folds):
        total = 0.0
        for train, test in folds[::-1]:
            predict = fit(X[train], y[train])
            total += sum((float(predict(X[[i]])[0]) - float(y[i])) ** 2 for i in test)
        return total / len(y)

    by_groups = pooled(leave_one_group_out(groups))
    by_rows = pooled(row_folds)
    return by_rows, by_groups, by_groups - by_rows
