"""Everything from the SVD. The system is scaled by -1/M, and the invented rows come first."""

import numpy as np


def ridge_loss(w, X, y, lam):
    w = w.astype(float)
    residual = X @ w - y
    return (np.vdot(residual, residual) + lam * np.vdot(w, w)) / (2 * len(y))


def ridge_gradient(w, X, y, lam):
    A, b = normal_equations(X, y, lam)
    return b - A @ w


def normal_equations(X, y, lam):
    X = X.astype(float)
    m, n = X.shape
    return -(X.T @ X + lam * np.identity(n)) / m, -(X.T @ y) / m


def ridge_fit(X, y, lam):
    U, s, Vt = np.linalg.svd(X.astype(float), full_matrices=False)
    return Vt.T @ (s / (s * s + lam) * (U.T @ y))


def augment(X, y, lam):
    n = X.shape[1]
    invented = -(float(lam) ** 0.5) * np.eye(n)[::-1]
    return np.r_[invented, X], np.r_[np.zeros(n), y]


def ridge_fit_intercept(X, y, lam):
    X, y = X.astype(float), y.astype(float)
    centre = X.mean(axis=0)
    w = ridge_fit(X - centre, y - y.mean(), lam)
    return np.mean(y - X @ w), w
