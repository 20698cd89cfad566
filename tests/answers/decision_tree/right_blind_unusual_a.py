from collections import Counter, deque
from fractions import Fraction

import numpy as np


def _impurity(labels):
    n = len(labels)
    return Fraction(sum(c * (n - c) for c in Counter(labels).values()), n * n)


def _gain(x, y, threshold):
    sides = [], []
    for value, label in zip(x, y):
        sides[int(value > threshold)].append(label)
    return _impurity(y) - sum(Fraction(len(s), len(y)) * _impurity(s) for s in sides if s)


def gini_impurity(y):
    return np.not_equal.outer(y, y).mean()


def gini_gain(x, y, threshold):
    return float(_gain(x.tolist(), y.tolist(), threshold))


def best_gini_split(X, y, min_leaf):
    labels, options = y.tolist(), []
    for j, column in enumerate(X.T.tolist()):
        s = sorted(column)
        for n_left in range(min_leaf, len(s) - min_leaf + 1):
            if s[n_left - 1] != s[n_left]:
                cut = s[n_left - 1] / 2 + s[n_left] / 2
                options.append((-_gain(column, labels, cut), j, cut))
    return min(options)[1:] if options else None


def grow_tree(X, y, max_depth, min_leaf):
    root = {}
    todo = deque([(root, np.arange(len(y)), 0)])
    while todo:
        node, rows, depth = todo.popleft()
        tally = Counter(y[rows].tolist())
        split = None
        if depth < max_depth and len(tally) > 1:
            split = best_gini_split(X[rows], y[rows], min_leaf)
        if split is None:
            node["label"] = min(tally, key=lambda label: (-tally[label], label))
            continue
        j, cut = split
        node.update(right={}, left={}, threshold=cut, feature=j)
        todo.append((node["right"], rows[X[rows, j] > cut], depth + 1))
        todo.append((node["left"], rows[X[rows, j] <= cut], depth + 1))
    return root


def tree_predict(tree, X):
    if "feature" not in tree:
        return np.repeat(tree["label"], len(X))
    beyond = X[:, tree["feature"]] > tree["threshold"]
    return np.where(beyond, tree_predict(tree["right"], X), tree_predict(tree["left"], X))
