"""Structured penalties, each minimised by another method than the exercise suggests."""

import math

import numpy as np

from .lasso import minimise_with_l1

_STEPS = 3000


def _group_rms(w: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """For each weight, the root mean square of its group. Their sum is the penalty at lam = 1."""
    together = groups[:, None] == groups
    return np.sqrt(together @ w**2 / together.sum(axis=1))


def group_lasso_penalty(w: np.ndarray, groups: np.ndarray, lam: float) -> float:
    return lam * _group_rms(w, groups).sum()


def group_shrink(z: np.ndarray, groups: np.ndarray, lam: float) -> np.ndarray:
    """What is left of z after its projection onto the groups of root mean square lam or less."""
    rms = _group_rms(z, groups)
    return z - z * np.divide(lam, rms, out=np.ones(len(z)), where=rms > max(lam, 0))


def group_lasso_fit(X: np.ndarray, y: np.ndarray, groups: np.ndarray, lam: float) -> np.ndarray:
    """By Douglas-Rachford splitting, which takes no gradient steps."""
    inverse, pull = np.linalg.inv(X.T @ X / len(X) + np.eye(X.shape[1])), y @ X / len(X)
    z = np.zeros(X.shape[1])
    for _ in range(_STEPS):
        w = group_shrink(z, groups, lam)
        move = inverse @ (pull + 2 * w - z) - w
        z += move
        if not np.abs(move).max() > 1e-11:
            break
    return w


def graphnet_penalty(w: np.ndarray, edges: np.ndarray, lam1: float, lam2: float) -> float:
    return lam1 * math.fsum(map(abs, w)) + lam2 * (w @ _laplacian(edges, len(w)) @ w) / 2


def _laplacian(edges: np.ndarray, size: int) -> np.ndarray:
    adjacent = np.zeros((size, size))
    for i, j in edges:
        adjacent[i, j] = adjacent[j, i] = 1
    return np.diag(adjacent.sum(axis=1)) - adjacent


def graphnet_fit(
    X: np.ndarray, y: np.ndarray, edges: np.ndarray, lam1: float, lam2: float
) -> np.ndarray:
    curvature = X.T @ X / len(X) + lam2 * _laplacian(edges, X.shape[1])
    return minimise_with_l1(curvature, y @ X / len(X), lam1)


def fused_lasso_penalty(w: np.ndarray, edges: np.ndarray, lam1: float, lam2: float) -> float:
    return lam1 * math.fsum(map(abs, w)) + lam2 * math.fsum(np.ptp(w[edge]) for edge in edges)


def fused_lasso_fit(
    X: np.ndarray, y: np.ndarray, edges: np.ndarray, lam1: float, lam2: float
) -> np.ndarray:
    """By accelerated ascent on the dual, where each term t·|a| is the largest v·a with |v| ≤ t."""
    identity = np.eye(X.shape[1])
    A = np.array([*identity, *(identity[i] - identity[j] for i, j in edges)])
    t = np.where(np.arange(len(A)) < len(identity), lam1, lam2)
    # The best weights for a given v are unpenalised − response @ v.
    unpenalised = np.linalg.lstsq(X, y, rcond=None)[0]
    response = np.linalg.solve(X.T @ X / len(X), A.T)
    step = 1 / np.linalg.norm(A @ response, 2)
    v, ahead, age = np.zeros(len(A)), np.zeros(len(A)), 0
    for _ in range(_STEPS):
        new = np.minimum(np.maximum(ahead + step * (A @ (unpenalised - response @ ahead)), -t), t)
        if not np.abs(new - ahead).max() > 1e-12:
            break
        # Momentum starts afresh whenever it points downhill.
        age = age + 1 if (new - ahead) @ (new - v) > 0 else 0
        v, ahead = new, new + age / (age + 3) * (new - v)
    return unpenalised - response @ new
