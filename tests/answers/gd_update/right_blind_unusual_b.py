"""A step is an affine map: build it once, and apply it in homogeneous coordinates."""

import numpy as np


class AffineStep:
    def __init__(self, X, y, alpha, lam):
        X, y = np.array(X, dtype=float), np.array(y, dtype=float)
        m, n = X.shape
        self.T = np.eye(n + 1)
        self.T[:n, :n] = decay_factor(alpha, lam, m) * np.eye(n) - (alpha / m) * (X.T @ X)
        self.T[:n, n] = (alpha / m) * (y @ X)

    def __call__(self, w):
        return self.T[:-1] @ np.append(w, 1.0)


def decay_factor(alpha, lam, m):
    return np.float64(1) - np.float64(alpha) / m * lam


def gd_step(w, X, y, alpha, lam):
    return AffineStep(X, y, alpha, lam)(w)


def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    step = AffineStep(X, y, alpha, lam)
    columns = np.zeros((len(w_start), n_steps + 1))
    columns[:, 0] = w_start
    for t in range(n_steps):
        columns[:, t + 1] = step(columns[:, t])
    return columns.T


def max_stable_step(X, lam):
    m, n = X.shape
    stacked = np.vstack([X.astype(float), float(lam) ** 0.5 * np.eye(n)])
    return 2 * m / np.linalg.norm(stacked, 2) ** 2
