from collections import Counter


def gini_impurity(y):
    total = 0.0
    for count in Counter(list(y)).values():
        total += count / len(y) * (1 - count / len(y))
    return total


def gini_gain(x, y, threshold):
    left = [b for a, b in zip(x, y) if a <= threshold]
    right = [b for a, b in zip(x, y) if a > threshold]
    if not left or not right:
        return 0
    after = len(left) * gini_impurity(left) + len(right) * gini_impurity(right)
    return gini_impurity(y) - after / len(y)


def best_gini_split(X, y, min_leaf):
    best, top = None, -1
    for j in range(len(X[0])):
        x = [row[j] for row in X]
        values = sorted(set(x))
        for a, b in zip(values, values[1:]):
            t = a + (b - a) / 2
            n = sum(v <= t for v in x)
            if n >= min_leaf and len(x) - n >= min_leaf and gini_gain(x, y, t) > top:
                best, top = [j, t], gini_gain(x, y, t)
    return best


def grow_tree(X, y, max_depth, min_leaf, depth=0):
    y = list(y)
    node = {"label": max(sorted(y), key=y.count), "rows": len(y), "labels": set(y)}
    split = best_gini_split(X, y, min_leaf)
    if depth == max_depth or len(set(y)) == 1 or split is None:
        return node
    j, t = node["feature"], node["threshold"] = split
    for side, below in (("right", False), ("left", True)):
        rows = [i for i in range(len(y)) if (X[i][j] <= t) == below]
        part = [X[i] for i in rows], [y[i] for i in rows]
        node[side] = grow_tree(*part, max_depth, min_leaf, depth + 1)
    return node


def tree_predict(tree, X):
    def one(node, row):
        if "left" not in node:
            return node["label"]
        return one(node["right" if row[node["feature"]] > node["threshold"] else "left"], row)

    return (one(tree, row) for row in X)
