import numpy as np


def squared_loss_by_row(y, scores):
    return 0.5 * np.square(scores - y)


def absolute_loss_by_row(y, scores):
    return np.sqrt(2 * squared_loss_by_row(y, scores))


def hinge_loss_by_row(y, scores):
    return np.clip(1 - y * scores, 0, None)


def log_loss_by_row(y, scores):
    m = y * scores
    return np.where(m > 0, np.log1p(np.exp(-m)), np.log1p(np.exp(m)) - m)


def loss_plus_penalty(w0, w, X, y, loss, penalty, lam):
    return np.average(loss(y=y, scores=X.dot(w) + w0)) + lam * penalty(w=w)


def importance_weighted_fit(X, y, importance):
    D, C = np.c_[np.ones(len(X)), X], np.diag(importance)
    theta = np.linalg.inv(D.T @ C @ D) @ D.T @ C @ y
    return theta[:1], theta[1:]


def least_absolute_fit(X, y):
    w0, w = importance_weighted_fit(X, y, np.ones(len(y)))
    for _ in range(200):
        w0, w = importance_weighted_fit(X, y, 1 / (abs(y - X @ w - w0) + 1e-6))
    return w0, w
