import numpy as np


def gini_impurity(y):
    return np.mean(np.not_equal.outer(y, y))


def gini_gain(x, y, threshold):
    left = x <= threshold
    if left.all() or not left.any():
        return 0.0
    p = left.mean()
    return gini_impurity(y) - p * gini_impurity(y[left]) - (1 - p) * gini_impurity(y[~left])


def best_gini_split(X, y, min_leaf):
    order = np.argsort(X, axis=0).T
    values = np.sort(X, axis=0).T
    counts = np.cumsum((y[:, None] == np.unique(y))[order], axis=1)
    left, right = counts[:, :-1], counts[:, -1:] - counts[:, :-1]
    n = np.arange(1, len(y))
    purity = (left**2).sum(axis=2) / n + (right**2).sum(axis=2) / n[::-1]
    allowed = (np.diff(values) > 0) & (np.minimum(n, n[::-1]) >= min_leaf)
    if allowed.any():
        j, i = np.unravel_index(np.where(allowed, purity, -1).argmax(), purity.shape)
        return j, values[j, i : i + 2].mean()


def grow_tree(X, y, max_depth, min_leaf):
    node = dict.fromkeys(["feature", "threshold", "left", "right", "label"])
    if max_depth and np.ptp(y) and (split := best_gini_split(X, y, min_leaf)):
        node["feature"], node["threshold"] = split
        above = X[:, split[0]] > split[1]
        node["left"] = grow_tree(X[~above], y[~above], max_depth - 1, min_leaf)
        node["right"] = grow_tree(X[above], y[above], max_depth - 1, min_leaf)
    else:
        node["label"] = float(np.bincount(y - y.min()).argmax() + y.min())
    return node


def tree_predict(tree, X):
    if tree.get("label") is not None:
        return np.ones(len(X)) * tree["label"]
    out = np.empty(len(X))
    above = X[:, tree["feature"]] > tree["threshold"]
    out[above] = tree_predict(tree["right"], X[above])
    out[~above] = tree_predict(tree["left"], X[~above])
    return out
