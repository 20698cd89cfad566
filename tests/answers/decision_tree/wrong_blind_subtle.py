import numpy as np


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return int(labels[np.argmax(counts)])


# %% two_class_formula -> first_label_against_the_rest
# Uses 2p(1-p), which holds for two classes only; shows with three or more labels.
def gini_impurity(y):
    p = np.mean(y == y[0])
    return 2 * p * (1 - p)


# %% sides_unweighted -> sides_weighted_equally
# Averages the two sides equally; shows whenever they differ in size and impurity.
def gini_gain(x, y, threshold):
    left = x <= threshold
    if left.all() or not left.any():
        return 0.0
    return gini_impurity(y) - (gini_impurity(y[left]) + gini_impurity(y[~left])) / 2


# %% equal_goes_right -> equal_values_sent_right
# Uses < for <=; shows for a row exactly on a threshold.
def tree_predict(tree, X):
    labels = []
    for row in X:
        node = tree
        while "label" not in node:
            node = node["left"] if row[node["feature"]] < node["threshold"] else node["right"]
        labels.append(node["label"])
    return np.array(labels)


# %% min_leaf_counts_distinct_values -> ?
# Applies min_leaf to distinct values, not rows; shows with repeated values and min_leaf > 1.
def best_gini_split(X, y, min_leaf):
    best, most = None, -1.0
    for j in range(X.shape[1]):
        values = np.unique(X[:, j])
        cuts = (values[1:] + values[:-1]) / 2
        cuts = cuts[min_leaf - 1 : len(cuts) - min_leaf + 1]
        for cut in cuts:
            gain = gini_gain(X[:, j], y, cut)
            if gain > most + 1e-12:
                best, most = (j, cut), gain
    return best


# %% leaf_tie_first_seen -> tied_vote_to_first_row
# A tied leaf takes the label met first, not the smallest; shows when a larger one comes first.
def grow_tree(X, y, max_depth, min_leaf):
    split = None
    if max_depth > 0 and len(np.unique(y)) > 1:
        split = best_gini_split(X, y, min_leaf)
    if split is None:
        labels = y.tolist()
        return {"label": max(labels, key=labels.count)}
    j, cut = split
    left = X[:, j] <= cut
    return {
        "feature": j,
        "threshold": cut,
        "left": grow_tree(X[left], y[left], max_depth - 1, min_leaf),
        "right": grow_tree(X[~left], y[~left], max_depth - 1, min_leaf),
    }


# %% leaf_at_twice_min_leaf -> stops_too_early
# Stops at <= 2*min_leaf rows, not <; shows when a mixed node has exactly 2*min_leaf rows.
def grow_tree(X, y, max_depth, min_leaf):
    if max_depth == 0 or len(np.unique(y)) == 1 or len(y) <= 2 * min_leaf:
        return {"label": _majority(y)}
    split = best_gini_split(X, y, min_leaf)
    if split is None:
        return {"label": _majority(y)}
    j, cut = split
    left = X[:, j] <= cut
    return {
        "feature": j,
        "threshold": cut,
        "left": grow_tree(X[left], y[left], max_depth - 1, min_leaf),
        "right": grow_tree(X[~left], y[~left], max_depth - 1, min_leaf),
    }
