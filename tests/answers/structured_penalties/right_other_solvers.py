import math

import numpy as np


def members(groups):
    found = {}
    for feature, label in enumerate(groups):
        found.setdefault(label, []).append(feature)
    return found.values()


def group_lasso_penalty(w, groups, lam):
    return sum(lam * math.sqrt(len(g) * sum(w[j] ** 2 for j in g)) for g in members(groups))


def group_shrink(z, groups, lam):
    v = [0] * len(z)
    for g in members(groups):
        length = math.hypot(*(z[j] for j in g))
        for j in g:
            v[j] = z[j] / length * max(length - lam * len(g) ** 0.5, 0) if length else 0
    return v


def group_lasso_fit(X, y, groups, lam):
    # One group at a time, each with its own step.
    w = np.zeros(X.shape[1])
    for _ in range(2000):
        old = w.copy()
        for g in members(groups):
            step = 1 / np.sum(X[:, g] ** 2)
            z = w[g] + step * X[:, g].T @ (y - X @ w)
            w[g] = group_shrink(z, [0] * len(g), step * lam * len(y))
        if np.linalg.norm(w - old) < 1e-7:
            break
    return w


def graphnet_penalty(w, edges, lam1, lam2):
    return lam1 * sum(map(abs, w)) + sum(lam2 * (w[i] - w[j]) ** 2 / 2 for i, j in edges)


def graphnet_fit(X, y, edges, lam1, lam2):
    # Coordinate descent.
    w = np.zeros(X.shape[1])
    for _ in range(300):
        for j, x in enumerate(X.T):
            neighbours = [a + b - j for a, b in edges.tolist() if j in (a, b)]
            w[j] = 0
            pull = x @ (y - X @ w) / len(y) + lam2 * sum(w[k] for k in neighbours)
            size = x @ x / len(y) + lam2 * len(neighbours)
            w[j] = math.copysign(max(abs(pull) - lam1, 0), pull) / size
    return w


def fused_lasso_penalty(w, edges, lam1, lam2):
    return lam1 * np.linalg.norm(w, 1) + lam2 * np.abs(np.diff(w[edges])).sum()


def fused_lasso_fit(X, y, edges, lam1, lam2):
    # Coordinate ascent on the dual.
    rows = list(np.eye(X.shape[1]))
    rows += [rows[i] - rows[j] for i, j in edges]
    bounds = [lam1] * X.shape[1] + [lam2] * len(edges)
    inverse = np.linalg.inv(X.T @ X / len(y))
    w, duals = np.linalg.pinv(X) @ y, [0] * len(rows)
    for _ in range(2000):
        old = list(duals)
        for k, row in enumerate(rows):
            duals[k] = min(max(old[k] + row @ w / (row @ inverse @ row), -bounds[k]), bounds[k])
            w = w - (duals[k] - old[k]) * inverse @ row
        if math.dist(old, duals) < 1e-8:
            break
    return w
