import numpy as np


def principal_axes(X, k):
    # One axis at a time, each from what the earlier ones have left.
    mean = np.ones(len(X)) @ X / len(X)
    left, axes = X - mean, []
    for _ in range(k):
        if len(X) < X.shape[1]:
            v = left.T @ np.linalg.eigh(left @ left.T)[1][:, -1]
        else:
            v = np.linalg.eigh(left.T @ left)[1][:, -1]
        v = v / np.linalg.norm(v) * np.sign(max(v, key=abs))
        left = left - np.outer(left @ v, v)
        axes.append(v)
    W = np.array(axes).T
    return mean, W, (X @ W).var(0)


def explained_shares(X, k):
    return np.minimum(principal_axes(X, k)[2] / sum(np.var(column) for column in X.T), 1)


def components_needed(variances, share):
    total = sum(variances)
    short = [sum(variances[:k]) / total < share for k in range(1, len(variances))]
    return 1 + np.sum(short, dtype=int)


def pca_encode(X, mean, W):
    return np.array([[np.dot(x - mean, w) for w in W.T] for x in X])


def pca_decode(scores, mean, W):
    return np.column_stack([scores, np.ones(len(scores))]) @ np.vstack([W.T, mean])


def pca_test_loss(X_train, X_test, k):
    mean, W, _ = principal_axes(X_train, k)
    discarded = np.linalg.qr(W, mode="complete")[0][:, k:]
    return np.square((X_test - mean) @ discarded).sum() / len(X_test)
