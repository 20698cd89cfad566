import numpy as np


def soft(z, t):
    return np.where(z > t, z - t, np.where(z < -t, z + t, 0.0))


def pcr_basis(X_train, k):
    mean = X_train.mean(axis=0)
    return mean, np.linalg.svd(X_train - mean)[2][:k]


def pcr_scores(X, mean, components):
    return (X - mean) @ components.T


def lasso_on_scores(T, y, lam):
    return y.mean(), soft(T.T @ y / len(y), lam) / np.mean(T**2, axis=0)


def pcr_weight_map(b0, b, mean, components):
    w = b @ components
    return b0 - mean @ w, w


def lasso_pcr_fit(X, y, k, lam):
    mean, C = pcr_basis(X, k)
    b0, b = lasso_on_scores(pcr_scores(X, mean, C), y, lam)
    return pcr_weight_map(b0, b, mean, C)


def lasso_pcr_cv_mse(X, y, folds, k, lam):
    out = []
    for tr, te in folds:
        w0, w = lasso_pcr_fit(X[tr], y[tr], k, lam)
        out.append(np.mean((y[te] - w0 - X[te] @ w) ** 2))
    return np.array(out)
