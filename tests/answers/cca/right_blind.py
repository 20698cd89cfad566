import numpy as np


def paired_correlations(U, V):
    return np.array([np.corrcoef(u, v)[0, 1] for u, v in zip(U.T, V.T)])


def inverse_square_root(C):
    U, s, Vt = np.linalg.svd(C)
    return U @ np.diag(s**-0.5) @ Vt


def canonical_directions(X, Y, k, lam):
    M = len(X)
    Xc, Yc = X - X.mean(0), Y - Y.mean(0)
    Rx = inverse_square_root((Xc.T @ Xc + lam * np.eye(X.shape[1])) / M)
    Ry = inverse_square_root((Yc.T @ Yc + lam * np.eye(Y.shape[1])) / M)
    U, _, Vt = np.linalg.svd(Rx @ (Xc.T @ Yc / M) @ Ry)
    return Rx @ U[:, :k], Ry @ Vt[:k].T


def cca_train_test(X, Y, is_test, k, lam):
    A, B = canonical_directions(X[~is_test], Y[~is_test], k, lam)
    U, V = X @ A, Y @ B
    r_train = paired_correlations(U[~is_test], V[~is_test])
    r_test = paired_correlations(U[is_test], V[is_test])
    return r_train, r_test


def perfect_pairs(m, n, q):
    return max(0, min(n, m - 1) + min(q, m - 1) - (m - 1))
