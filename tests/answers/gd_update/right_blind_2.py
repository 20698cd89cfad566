import numpy as np


def decay_factor(alpha, lam, m):
    return 1.0 - alpha * lam / m


def gd_step(w, X, y, alpha, lam):
    X = np.asarray(X, dtype=float)
    m = len(X)
    return decay_factor(alpha, lam, m) * w - alpha * (X.T @ (X @ w - y)) / m


def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    path = np.empty((n_steps + 1, len(w_start)))
    path[0] = w_start
    for t in range(n_steps):
        path[t + 1] = gd_step(path[t], X, y, alpha, lam)
    return path


def max_stable_step(X, lam):
    top = np.linalg.svd(np.asarray(X, dtype=float), compute_uv=False)[0]
    return float(2 * len(X) / (top**2 + lam))
