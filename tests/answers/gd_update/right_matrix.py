import numpy as np


def decay_factor(alpha, lam, m):
    return np.array([1.0]) - alpha * (lam / m)


def gd_step(w, X, y, alpha, lam):
    X, w, y = np.matrix(X), np.matrix(w).T, np.matrix(y).T
    m, n = X.shape
    return (np.identity(n) - alpha / m * (X.T * X + lam * np.identity(n))) * w + alpha / m * X.T * y


def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    path = np.matrix(w_start, dtype=float)
    for _ in range(n_steps):
        path = np.vstack([path, gd_step(path[-1].A1, X, y, alpha, lam).T])
    return path


def max_stable_step(X, lam):
    X = np.matrix(X)
    hessian = (X.T * X + lam * np.identity(X.shape[1])) / X.shape[0]
    return 2 / max(np.linalg.eig(hessian)[0])
