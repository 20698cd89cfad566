"""The steps of ICA. `fastica` needs no reference: its checks know the sources that they mixed."""

import numpy as np

from .pca import principal_axes


def whitening_matrix(X: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray]:
    mean, W, variances = principal_axes(X, k)
    return mean, W / np.sqrt(variances)


def non_gaussianity(S: np.ndarray) -> np.ndarray:
    return np.array([(np.mean(np.log(np.cosh(s))) - 0.3746) ** 2 for s in S.T])


def nearest_orthogonal(A: np.ndarray) -> np.ndarray:
    """A (AᵀA)^(−1/2), with no SVD."""
    values, vectors = np.linalg.eigh(A.T @ A)
    return A @ (vectors / np.sqrt(values)) @ vectors.T


def fastica_step(Z: np.ndarray, W: np.ndarray) -> np.ndarray:
    columns = [np.tanh(Z @ w) @ Z - np.sum(np.cosh(Z @ w) ** -2) * w for w in W.T]
    return nearest_orthogonal(np.column_stack(columns))
