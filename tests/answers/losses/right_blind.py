import numpy as np


def squared_loss_by_row(y, scores):
    return 0.5 * (y - scores) ** 2


def absolute_loss_by_row(y, scores):
    return abs(y - scores)


def hinge_loss_by_row(y, scores):
    return np.clip(1 - y * scores, 0, None)


def log_loss_by_row(y, scores):
    m = y * scores
    return np.maximum(-m, 0) + np.log1p(np.exp(-np.abs(m)))


def loss_plus_penalty(w0, w, X, y, loss, penalty, lam):
    return loss(y, w0 + X @ w).mean() + lam * penalty(w)


def importance_weighted_fit(X, y, importance):
    A = np.c_[np.ones(len(y)), X]
    b = np.linalg.solve(A.T @ np.diag(importance) @ A, A.T @ (importance * y))
    return b[0], b[1:]


def least_absolute_fit(X, y):
    w0, w = importance_weighted_fit(X, y, np.ones(len(y)))
    for _ in range(200):
        r = y - w0 - X @ w
        w0, w = importance_weighted_fit(X, y, 1 / np.maximum(np.abs(r), 1e-6))
    return w0, w
