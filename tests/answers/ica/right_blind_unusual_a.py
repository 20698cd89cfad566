import numpy as np


def whitening_matrix(X, k):
    # Span the first k axes with the Gram matrix, and whiten inside that span by Cholesky.
    mean = X.sum(0) / len(X)
    Xc = X - mean
    span = Xc.T @ np.linalg.eigh(Xc @ Xc.T)[1][:, -k:] if len(X) < X.shape[1] else None
    if span is None:
        span = np.linalg.eigh(Xc.T @ Xc)[1][:, -k:]
    mixed = np.cumsum(span / np.linalg.norm(span, axis=0), axis=1)
    T = Xc @ mixed
    return mean, np.linalg.solve(np.linalg.cholesky(T.T @ T / len(X)), mixed.T).T


def _gap(S):
    return (np.logaddexp(S, -S) - np.log(2)).mean(0) - 0.3746


def non_gaussianity(S):
    return np.square(_gap(S))


def nearest_orthogonal(A):
    # Newton's iteration for the polar factor.
    Q = A / np.linalg.norm(A)
    for _ in range(100):
        Q, old = (Q + np.linalg.inv(Q).T) / 2, Q
        if np.abs(Q - old).max() < 1e-14:
            break
    return Q


def fastica_step(Z, W):
    columns = []
    for w in W.T:
        s = Z @ w
        new = np.mean(Z * np.tanh(s)[:, None], axis=0) - np.mean(np.cosh(s) ** -2) * w
        columns.append(new if new @ w >= 0 else -new)
    return nearest_orthogonal(np.column_stack(columns))


def fastica(Z, W_start):
    # Jacobi sweeps: turn each pair of directions to its least Gaussian angle.
    W = np.array(W_start, dtype=float)
    for _ in range(25):
        largest = 0.0
        for i in range(len(W)):
            for j in range(i):
                a, b = Z @ W[:, i], Z @ W[:, j]
                best, width = 0.0, np.pi / 4
                for _ in range(6):
                    angles = best + np.linspace(-width, width, 9)
                    c, s = np.cos(angles), np.sin(angles)
                    first, second = np.outer(a, c) + np.outer(b, s), np.outer(b, c) - np.outer(a, s)
                    best = angles[np.argmax(np.abs(_gap(first)) + np.abs(_gap(second)))]
                    width /= 4
                c, s = np.cos(best), np.sin(best)
                W[:, [i, j]] = W[:, [i, j]] @ np.array([[c, -s], [s, c]])
                largest = max(largest, abs(best))
        if largest < 5e-4:
            break
    return W[:, np.argsort(-non_gaussianity(Z @ W))]
