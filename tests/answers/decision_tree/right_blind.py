import numpy as np


def gini_impurity(y: np.ndarray) -> float:
    _, counts = np.unique(y, return_counts=True)
    p = counts / counts.sum()
    return float(np.sum(p * (1 - p)))


def gini_gain(x: np.ndarray, y: np.ndarray, threshold: float) -> float:
    left = x <= threshold
    if left.all() or not left.any():
        return 0.0
    w = left.mean()
    return gini_impurity(y) - (w * gini_impurity(y[left]) + (1 - w) * gini_impurity(y[~left]))


def best_gini_split(X: np.ndarray, y: np.ndarray, min_leaf: int) -> tuple[int, float] | None:
    best, best_gain = None, -np.inf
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


def grow_tree(X: np.ndarray, y: np.ndarray, max_depth: int, min_leaf: int) -> dict:
    labels, counts = np.unique(y, return_counts=True)
    split = None if max_depth == 0 or len(labels) == 1 else best_gini_split(X, y, min_leaf)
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


def tree_predict(tree: dict, X: np.ndarray) -> np.ndarray:
    if "label" in tree:
        return np.full(len(X), tree["label"])
    go = X[:, tree["feature"]] <= tree["threshold"]
    return np.where(go, tree_predict(tree["left"], X), tree_predict(tree["right"], X))
