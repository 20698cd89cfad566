from collections.abc import Callable

import numpy as np

Folds = list[tuple[np.ndarray, np.ndarray]]


def shared_group_fractions(groups: np.ndarray, folds: Folds) -> np.ndarray:
    out = []
    for tr, te in folds:
        seen = set(groups[tr])
        out.append(sum(g in seen for g in groups[te]) / len(te))
    return np.array(out)


def leave_one_group_out(groups: np.ndarray) -> Folds:
    return [(np.where(groups != g)[0], np.where(groups == g)[0]) for g in sorted(set(groups))]


def group_kfold_indices(groups: np.ndarray, k: int, rng: np.random.Generator) -> Folds:
    names, inverse = np.unique(groups, return_inverse=True)
    which = (rng.permutation(len(names)) % k)[inverse]
    return [(np.where(which != f)[0], np.where(which == f)[0]) for f in range(k)]


def grouping_optimism(
    fit: Callable, X: np.ndarray, y: np.ndarray, groups: np.ndarray, row_folds: Folds
) -> tuple[float, float, float]:
    def pooled(folds):
        return sum(((fit(X[a], y[a])(X[b]) - y[b]) ** 2).sum() for a, b in folds) / len(y)

    r, g = pooled(row_folds), pooled(leave_one_group_out(groups))
    return r, g, g - r
