"""The elastic net, as a lasso whose quadratic part has lam2 added to its diagonal."""

import numpy as np

from .lasso import minimise_with_l1


def elastic_net_loss(
    w: np.ndarray, X: np.ndarray, y: np.ndarray, lam1: float, lam2: float
) -> float:
    return np.mean((y - X @ w) ** 2) / 2 + sum(abs(v) * (lam1 + lam2 * abs(v) / 2) for v in w)


def elastic_net_fit(X: np.ndarray, y: np.ndarray, lam1: float, lam2: float) -> np.ndarray:
    return minimise_with_l1(X.T @ X / len(X) + lam2 * np.eye(X.shape[1]), y @ X / len(X), lam1)


def weight_per_copy(x: np.ndarray, y: np.ndarray, copies: int, lam1: float, lam2: float) -> float:
    """By fitting the copies, with no appeal to symmetry."""
    return elastic_net_fit(np.outer(x, np.ones(copies)), y, lam1, lam2)[0]


def elastic_net_weight(x: np.ndarray, y: np.ndarray, lam1: float, lam2: float) -> float:
    return weight_per_copy(x, y, 1, lam1, lam2)


def weights_from_residual(
    X: np.ndarray, residual: np.ndarray, lam1: float, lam2: float
) -> np.ndarray:
    """The best weights still minimise L when its data term is replaced by its tangent there."""
    return minimise_with_l1(lam2 * np.eye(X.shape[1]), residual @ X / len(X), lam1)
