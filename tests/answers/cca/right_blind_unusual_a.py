import numpy as np


def paired_correlations(U, V):
    return np.array([np.corrcoef(u, v)[0, 1] for u, v in zip(U.T, V.T)])


def inverse_square_root(C):
    # With C = L Lᵀ and inv(L) = U S Vᵀ, the inverse of C is V S² Vᵀ.
    _, s, Vt = np.linalg.svd(np.linalg.inv(np.linalg.cholesky(C.astype(float))))
    return sum(value * np.outer(v, v) for value, v in zip(s, Vt))


def _augmented_qr(X, lam):
    m, n = X.shape
    Q, R = np.linalg.qr(np.vstack([X - X.mean(0), lam**0.5 * np.eye(n)]))
    return Q[:m], R / m**0.5


def canonical_directions(X, Y, k, lam):
    (Qx, Rx), (Qy, Ry) = _augmented_qr(X, lam), _augmented_qr(Y, lam)
    V, _, Ut = np.linalg.svd(Qy.T @ Qx)
    A, B = np.linalg.solve(Rx, Ut[:k].T), np.linalg.solve(Ry, V[:, :k])
    signs = np.array([1 if max(a, key=abs) > 0 else -1 for a in A.T])
    return A * signs, B * signs


def cca_train_test(X, Y, is_test, k, lam):
    test = np.flatnonzero(is_test)
    A, B = canonical_directions(np.delete(X, test, 0), np.delete(Y, test, 0), k, lam)
    U, V = X @ A, Y @ B
    return tuple(paired_correlations(U[rows], V[rows]) for rows in (~is_test, is_test))


def perfect_pairs(m, n, q):
    return np.clip(n + q - (m - 1), 0, min(n, q, m - 1))
