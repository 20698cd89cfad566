"""Partial least squares by Dayal and MacGregor's kernel algorithm, which never deflates X."""

from typing import NamedTuple

import numpy as np


class _Model(NamedTuple):
    W: np.ndarray
    T: np.ndarray
    B: np.ndarray
    # The largest ratio of a second eigenvalue to a first. Near 1, a direction is nearly tied.
    tie: float


def _fit(X: np.ndarray, Y: np.ndarray, k: int) -> _Model:
    X = X - X.mean(axis=0)
    cross = X.T @ Y
    W, R, P = np.zeros((3, X.shape[1], k))
    B, tie = np.zeros(cross.shape), 0.0
    for j in range(k):
        values, vectors = np.linalg.eigh(cross.T @ cross)
        tie = max(tie, values[:-1].max(initial=0) / values[-1])
        W[:, j] = cross @ vectors[:, -1] / np.sqrt(values[-1])
        # R gives the scores from X itself, where W gives them from the residual.
        R[:, j] = W[:, j] - R @ (P.T @ W[:, j])
        t = X @ R[:, j]
        P[:, j] = X.T @ t / (t @ t)
        B += np.outer(R[:, j], t @ Y / (t @ t))
        cross = cross - np.outer(P[:, j], t @ Y)
    return _Model(W, X @ R, B, tie)


def covariance_direction(X: np.ndarray, Y: np.ndarray) -> np.ndarray:
    return _fit(X, Y, 1).W[:, 0]


def deflate(X: np.ndarray, t: np.ndarray) -> np.ndarray:
    unit = t / np.linalg.norm(t)
    return (np.eye(len(t)) - np.outer(unit, unit)) @ X


def pls_components(X: np.ndarray, Y: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray]:
    return _fit(X, Y, k)[:2]


def pls_regression(X: np.ndarray, Y: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray]:
    B = _fit(X, Y, k).B
    return np.mean(Y - X @ B, axis=0), B


def pls_subject_errors(
    X: np.ndarray, Y: np.ndarray, subjects: np.ndarray, max_k: int
) -> np.ndarray:
    predictions = np.empty((max_k, *Y.shape))
    for subject in set(subjects.tolist()):
        others = subjects != subject
        for k in range(max_k):
            b0, B = pls_regression(X[others], Y[others], k + 1)
            predictions[k, ~others] = b0 + X[~others] @ B
    return np.mean((predictions - Y) ** 2, axis=(1, 2))


def nearest_tie(X: np.ndarray, Y: np.ndarray, k: int, subjects: np.ndarray | None) -> float:
    """How near any direction is to a tie, from 0 to 1, in one fit or with each subject left out."""
    if subjects is None:
        return _fit(X, Y, k).tie
    return max(_fit(X[subjects != s], Y[subjects != s], k).tie for s in np.unique(subjects))
