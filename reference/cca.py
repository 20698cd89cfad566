"""Canonical correlations as angles between subspaces, by QR, with no covariance matrix."""

import numpy as np


def paired_correlations(U: np.ndarray, V: np.ndarray) -> np.ndarray:
    return np.array([np.corrcoef(u, v)[0, 1] for u, v in zip(U.T, V.T)])


def inverse_square_root(C: np.ndarray) -> np.ndarray:
    """If C = L Lᵀ, the inverse of L is a rotation times R."""
    _, s, Vt = np.linalg.svd(np.linalg.inv(np.linalg.cholesky(C)))
    return Vt.T @ np.diag(s) @ Vt


def _basis(X: np.ndarray, lam: float) -> tuple[np.ndarray, np.ndarray]:
    """The penalty enters as invented rows, as it does in ridge."""
    Q, R = np.linalg.qr(np.vstack([X - X.mean(axis=0), np.sqrt(lam) * np.eye(X.shape[1])]))
    return Q[: len(X)], R / np.sqrt(len(X))


def canonical_directions(
    X: np.ndarray, Y: np.ndarray, k: int, lam: float
) -> tuple[np.ndarray, np.ndarray]:
    (Qx, Rx), (Qy, Ry) = _basis(X, lam), _basis(Y, lam)
    U, _, Vt = np.linalg.svd(Qx.T @ Qy)
    return np.linalg.solve(Rx, U[:, :k]), np.linalg.solve(Ry, Vt[:k].T)


def cca_train_test(
    X: np.ndarray, Y: np.ndarray, is_test: np.ndarray, k: int, lam: float
) -> tuple[np.ndarray, np.ndarray]:
    train, test = np.flatnonzero(is_test == 0), np.flatnonzero(is_test)
    A, B = canonical_directions(X[train], Y[train], k, lam)
    r_train, r_test = (paired_correlations(X[rows] @ A, Y[rows] @ B) for rows in (train, test))
    return r_train, r_test


def perfect_pairs(m: int, n: int, q: int) -> int:
    """Measured on noise, as the overlap of two column spaces."""
    noise = np.random.default_rng(0).normal(size=(m, n + q))
    noise -= noise.mean(axis=0)
    rank = np.linalg.matrix_rank
    return int(rank(noise[:, :n], 1e-9) + rank(noise[:, n:], 1e-9) - rank(noise, 1e-9))
