import numpy as np


def principal_axes(X, k):
    mean = X.mean(axis=0)
    vals, vecs = np.linalg.eigh(np.atleast_2d(np.cov(X, rowvar=False, ddof=0)))
    order = np.argsort(vals)[::-1][:k]
    return mean, vecs[:, order], vals[order]


def explained_shares(X, k):
    variances = principal_axes(X, k)[2]
    return variances / X.var(axis=0).sum()


def components_needed(variances, share):
    kept = np.cumsum(variances / variances.sum())
    return np.argmax(kept >= share) + 1


def pca_encode(X, mean, W):
    return (X - mean) @ W


def pca_decode(scores, mean, W):
    return scores @ W.T + mean


def pca_test_loss(X_train, X_test, k):
    mean, W, _ = principal_axes(X_train, k)
    rebuilt = pca_decode(pca_encode(X_test, mean, W), mean, W)
    return np.mean(np.linalg.norm(X_test - rebuilt, axis=1) ** 2)
