"""The search that the mistakes vary. It is run thousands of times, so it scores splits in bulk."""

import numpy as np


def midpoints(x):
    values = np.unique(x)
    return (values[:-1] + values[1:]) / 2


def best_split(X, y, min_leaf, thresholds=midpoints, sign=1, size=min, pick=min):
    cuts = [(feature, t) for feature, x in enumerate(X.T) for t in thresholds(x).tolist()]
    if not cuts:
        return None
    features, values = zip(*cuts)
    left = X.T[list(features)] <= np.array(values)[:, None]
    counts = np.array([left, ~left], dtype=int) @ (y[:, None] == np.unique(y))
    sizes = counts.sum(axis=2)
    # The gain rises with this, and differs from it only by constants.
    purity = ((counts**2).sum(axis=2) / np.maximum(sizes, 1)).sum(axis=0).round(10)
    splits = [
        (-sign * score, *cut)
        for score, cut, pair in zip(purity.tolist(), cuts, sizes.T.tolist())
        if size(pair) >= min_leaf
    ]
    return pick(splits)[1:] if splits else None
