import numpy as np


def ridge_loss(w, X, y, lam):
    r = y - X @ w
    return (np.sum(r**2) + lam * np.sum(w**2)) / (2 * len(y))


def ridge_gradient(w, X, y, lam):
    return (lam * w - X.T @ (y - X @ w)) / len(y)


def normal_equations(X, y, lam):
    m, n = X.shape
    return (X.T @ X + lam * np.eye(n)) / m, X.T @ y / m


def ridge_fit(X, y, lam):
    return np.linalg.solve(*normal_equations(X, y, lam))


def augment(X, y, lam):
    n = X.shape[1]
    return np.vstack([np.sqrt(lam) * np.eye(n), X]), np.concatenate([np.zeros(n), y])


def ridge_fit_intercept(X, y, lam):
    centre = X.mean(axis=0)
    w = ridge_fit(X - centre, y - y.mean(), lam)
    return y.mean() - centre @ w, w
