"""Losses by other identities, and the least-absolute fit by exhaustive search."""

import itertools
import math
from collections.abc import Callable

import numpy as np


def squared_loss_by_row(y: np.ndarray, scores: np.ndarray) -> np.ndarray:
    return (y * y + scores * scores) / 2 - y * scores


def absolute_loss_by_row(y: np.ndarray, scores: np.ndarray) -> np.ndarray:
    return np.ptp([y, scores], axis=0)


def hinge_loss_by_row(y: np.ndarray, scores: np.ndarray) -> np.ndarray:
    shortfall = 1 - y * scores
    return (shortfall + np.abs(shortfall)) / 2


def log_loss_by_row(y: np.ndarray, scores: np.ndarray) -> np.ndarray:
    return np.array([max(-m, 0) + math.log1p(math.exp(-abs(m))) for m in y * scores])


def loss_plus_penalty(
    w0: float,
    w: np.ndarray,
    X: np.ndarray,
    y: np.ndarray,
    loss: Callable,
    penalty: Callable,
    lam: float,
) -> float:
    scores = np.insert(X, 0, 1, axis=1) @ np.append(w0, w)
    return math.fsum(loss(y, scores) + lam * penalty(w)) / len(y)


def importance_weighted_fit(
    X: np.ndarray, y: np.ndarray, importance: np.ndarray
) -> tuple[float, np.ndarray]:
    """From the weighted means and covariances."""
    shares = importance / importance.sum()
    centred = X - shares @ X
    w = np.linalg.solve(shares * centred.T @ centred, shares * centred.T @ y)
    return shares @ (y - X @ w), w


def least_absolute_fit(X: np.ndarray, y: np.ndarray) -> tuple[float, np.ndarray]:
    """Some best fit passes through N + 1 of the rows, so try every such set. For small M only."""
    design = np.insert(X, 0, 1, axis=1).astype(float)
    sets = np.array(list(itertools.combinations(range(len(y)), design.shape[1])))
    sets = sets[np.linalg.det(design[sets]) != 0]
    fits = np.linalg.solve(design[sets], y[sets, None])[..., 0]
    best = fits[np.abs(y - fits @ design.T).sum(axis=1).argmin()]
    return best[0], best[1:]
