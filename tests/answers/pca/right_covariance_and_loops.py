import numpy as np


def principal_axes(X, k):
    values, vectors = np.linalg.eigh(np.atleast_2d(np.cov(X, rowvar=False, bias=True)))
    order = np.argsort(-values)[:k]
    return list(np.mean(X, axis=0)), -vectors[:, order], [values[i] for i in order]


def explained_shares(X, k):
    values = principal_axes(X, X.shape[1])[2]
    return [value / sum(values) for value in values[:k]]


def components_needed(variances, share):
    kept = 0
    for i, variance in enumerate(variances):
        kept += variance / sum(variances)
        if kept >= share:
            return i + 1


def pca_encode(X, mean, W):
    return [[sum((x - mean) * w) for w in W.T] for x in X]


def pca_decode(scores, mean, W):
    return [mean + sum(t * w for t, w in zip(row, W.T)) for row in scores]


def pca_test_loss(X_train, X_test, k):
    mean, W, _ = principal_axes(X_train, k)
    rebuilt = pca_decode(pca_encode(X_test, mean, W), mean, W)
    return np.mean([np.linalg.norm(x - r) ** 2 for x, r in zip(X_test, rebuilt)])
