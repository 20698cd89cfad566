import numpy as np


# %% binary_only -> smallest_label_against_the_rest
def gini_impurity(y):
    _, counts = np.unique(y, return_counts=True)
    p = counts[0] / counts.sum()
    return 2 * p * (1 - p)


# %% plain_mean_of_sides -> sides_weighted_equally
def gini_gain(x, y, threshold):
    left = x <= threshold
    if left.all() or not left.any():
        return 0.0
    w = 0.5
    return gini_impurity(y) - (w * gini_impurity(y[left]) + (1 - w) * gini_impurity(y[~left]))


# %% strict_gain -> equal_values_counted_right
def gini_gain(x, y, threshold):
    left = x < threshold
    if left.all() or not left.any():
        return 0.0
    w = left.mean()
    return gini_impurity(y) - (w * gini_impurity(y[left]) + (1 - w) * gini_impurity(y[~left]))


# %% gain_starts_at_zero -> zero_gain_refused
def best_gini_split(X, y, min_leaf):
    best, best_gain = None, 0.0
    for j, col in enumerate(X.T):
        values = np.unique(col)
        for t in (values[1:] + values[:-1]) / 2:
            n = np.count_nonzero(col <= t)
            if min(n, len(y) - n) < min_leaf:
                continue
            gain = gini_gain(col, y, t)
            if gain > best_gain:
                best, best_gain = (j, t), gain
    return best


# %% sorted_not_distinct -> midpoints_of_repeated_values
def best_gini_split(X, y, min_leaf):
    best, best_gain = None, -np.inf
    for j, col in enumerate(X.T):
        values = np.sort(col)
        for t in (values[1:] + values[:-1]) / 2:
            n = np.count_nonzero(col <= t)
            if min(n, len(y) - n) < min_leaf:
                continue
            gain = gini_gain(col, y, t)
            if gain > best_gain:
                best, best_gain = (j, t), gain
    return best


# %% min_leaf_stops_the_node -> stops_too_early
def grow_tree(X, y, max_depth, min_leaf):
    labels, counts = np.unique(y, return_counts=True)
    split = (
        None
        if max_depth == 0 or len(labels) == 1 or len(y) <= 2 * min_leaf
        else best_gini_split(X, y, min_leaf)
    )
    if split is None:
        return {"label": labels[counts.argmax()], "n": len(y)}
    j, t = split
    go = X[:, j] <= t
    return {
        "feature": j,
        "threshold": t,
        "left": grow_tree(X[go], y[go], max_depth - 1, min_leaf),
        "right": grow_tree(X[~go], y[~go], max_depth - 1, min_leaf),
    }


# %% first_seen_label -> leaf_label_wrong
def grow_tree(X, y, max_depth, min_leaf):
    labels, counts = np.unique(y, return_counts=True)
    split = None if max_depth == 0 or len(labels) == 1 else best_gini_split(X, y, min_leaf)
    if split is None:
        return {"label": max(y.tolist(), key=y.tolist().count), "n": len(y)}
    j, t = split
    go = X[:, j] <= t
    return {
        "feature": j,
        "threshold": t,
        "left": grow_tree(X[go], y[go], max_depth - 1, min_leaf),
        "right": grow_tree(X[~go], y[~go], max_depth - 1, min_leaf),
    }


# %% feature_zero_is_falsy -> ?
def tree_predict(tree, X):
    if not tree.get("feature"):
        return np.full(len(X), tree.get("label", 0))
    go = X[:, tree["feature"]] <= tree["threshold"]
    return np.where(go, tree_predict(tree["left"], X), tree_predict(tree["right"], X))
