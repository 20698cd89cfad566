import numpy as np


def soft_threshold(z, t):
    return np.where(z > t, z - t, np.where(z < -t, z + t, 0.0))


def lasso_sweep(w, X, y, lam):
    v = np.array(w, dtype=float)
    for j, x in enumerate(X.T):
        v[j] = 0
        if x.any():
            v[j] = soft_threshold(x @ (y - X @ v), lam * len(y)) / (x @ x)
    return v


def lasso_fit(X, y, lam):
    w = np.zeros(X.shape[1])
    for _ in range(1000):
        old, w = w, lasso_sweep(w, X, y, lam)
        if np.abs(w - old).max() <= 1e-8:
            break
    return w


def lasso_lam_max(X, y):
    return np.abs(X.T @ y).max() / len(y)


def lasso_path(X, y, n_lams, ratio):
    lams = lasso_lam_max(X, y) * ratio ** np.linspace(0, 1, n_lams)
    return lams, np.array([lasso_fit(X, y, lam) for lam in lams])
