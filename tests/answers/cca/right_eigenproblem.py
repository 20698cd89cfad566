import statistics

import numpy as np
from numpy.linalg import inv


def paired_correlations(U, V):
    return [statistics.correlation(u, v) for u, v in zip(U.T.tolist(), V.T.tolist())]


def inverse_square_root(C):
    U, s, Vt = np.linalg.svd(inv(C))
    return U @ np.diag(s**0.5) @ Vt


def canonical_directions(X, Y, k, lam):
    m, n = X.shape
    C = np.cov(np.hstack([X, Y]).T, bias=True)
    C += lam / m * np.eye(len(C))
    Cxx, Cxy, Cyy = C[:n, :n], C[:n, n:], C[n:, n:]
    values, vectors = np.linalg.eig(inv(Cxx) @ Cxy @ inv(Cyy) @ Cxy.T)
    A = vectors[:, np.argsort(-values.real)[:k]].real
    B = inv(Cyy) @ Cxy.T @ A
    return A / np.sqrt(np.diag(A.T @ Cxx @ A)), B / np.sqrt(np.diag(B.T @ Cyy @ B))


def cca_train_test(X, Y, is_test, k, lam):
    train = np.logical_not(is_test)
    A, B = canonical_directions(X[train], Y[train], k, lam)
    X, Y = X - X[train].mean(0), Y - Y[train].mean(0)
    return [paired_correlations(X[rows] @ A, Y[rows] @ B) for rows in (train, is_test)]


def perfect_pairs(m, n, q):
    return np.clip(n + q - m + 1, 0, min(n, q, m - 1))
