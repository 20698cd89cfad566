"""Plain Python loops, and the threshold from the smaller Gram matrix."""

import numpy as np


def decay_factor(alpha, lam, m):
    return (m - float(alpha) * float(lam)) / m


def gd_step(w, X, y, alpha, lam):
    old, rows = [float(v) for v in w], X.tolist()
    misses = [sum(a * b for a, b in zip(row, old)) - float(t) for row, t in zip(rows, y)]
    new = []
    for j, weight in enumerate(old):
        slope = sum(row[j] * miss for row, miss in zip(rows, misses)) + lam * weight
        new.append(weight - alpha * slope / len(rows))
    return np.array(new, dtype=float)


def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    path = [[float(v) for v in w_start]]
    while len(path) <= n_steps:
        path.append(gd_step(np.array(path[-1]), X, y, alpha, lam).tolist())
    return np.array(path)


def max_stable_step(X, lam):
    F = X.astype(float)
    gram = F @ F.T if F.shape[0] < F.shape[1] else F.T @ F
    return 2 * len(F) / (max(complex(v).real for v in np.linalg.eigvals(gram)) + lam)
