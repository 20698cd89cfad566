import numpy as np


def soft_threshold(z, t):
    return np.maximum(z - t, 0) + np.minimum(z + t, 0)


def lasso_sweep(w, X, y, lam):
    G, c, w = X.T @ X / len(y), X.T @ y / len(y), w * 1.0
    for j in range(len(w)):
        w[j] = 0
        if G[j, j] > 0:
            w[j] = soft_threshold(c[j] - G[j] @ w, lam) / G[j, j]
    return w


def lasso_fit(X, y, lam):
    step, w = 1 / np.linalg.norm(X, 2) ** 2, np.zeros(X.shape[1])
    for _ in range(1000):
        w = soft_threshold(w + step * X.T @ (y - X @ w), step * lam * len(y))
    return w


def lasso_lam_max(X, y):
    return np.linalg.norm(y @ X / len(y), np.inf)


def lasso_path(X, y, n_lams, ratio):
    top = np.log10(lasso_lam_max(X, y))
    lams = np.logspace(top, top + np.log10(ratio), n_lams)
    return lams, np.vstack([lasso_fit(X, y, lam) for lam in lams])
