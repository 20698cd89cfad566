import numpy as np


def decay_factor(alpha, lam, m):
    return (m - alpha * lam) / m


def gd_step(w, X, y, alpha, lam):
    m = len(y)
    return decay_factor(alpha, lam, m) * w + alpha * X.T @ (y - X @ w) / m


def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    path = np.zeros((n_steps + 1, len(w_start)))
    path[0] = w_start
    for t in range(n_steps):
        path[t + 1] = gd_step(path[t], X, y, alpha, lam)
    return path


def max_stable_step(X, lam):
    return 2 * len(X) / (np.linalg.norm(X, 2) ** 2 + lam)
