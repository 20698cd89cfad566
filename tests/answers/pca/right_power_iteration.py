import numpy as np


def principal_axes(X, k):
    mean = X.mean(0)
    C = (X - mean).T @ (X - mean) / len(X)
    rng = np.random.default_rng(3)
    axes, variances = [], []
    for _ in range(k):
        w = rng.normal(size=len(C))
        for _ in range(200):
            w = C @ w
            w /= np.linalg.norm(w)
        axes.append(w)
        variances.append(w @ C @ w)
        C = C - variances[-1] * np.outer(w, w)
    return mean, np.column_stack(axes), np.array(variances)


def explained_shares(X, k):
    return principal_axes(X, k)[2] * len(X) / np.linalg.norm(X - X.mean(0)) ** 2


def components_needed(variances, share):
    return np.searchsorted(np.cumsum(variances) / np.sum(variances), share) + 1


def pca_encode(X, mean, W):
    return X @ W - mean @ W


def pca_decode(scores, mean, W):
    return scores @ np.linalg.pinv(W) + mean


def pca_test_loss(X_train, X_test, k):
    mean, W, _ = principal_axes(X_train, k)
    lost = (X_test - mean) @ (np.eye(len(W)) - W @ W.T)
    return np.trace(lost @ lost.T) / len(lost)
