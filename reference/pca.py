"""Principal components from the M×M products of the rows, and not from an SVD."""

from itertools import accumulate

import numpy as np


def principal_axes(X: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    mean = X.sum(axis=0) / len(X)
    centred = X - mean
    values, vectors = np.linalg.eigh(centred @ centred.T)
    W = centred.T @ vectors[:, ::-1][:, :k]
    return mean, W / np.linalg.norm(W, axis=0), values[::-1][:k] / len(X)


def explained_shares(X: np.ndarray, k: int) -> np.ndarray:
    variances = np.linalg.eigvalsh(np.atleast_2d(np.cov(X.T)))[::-1]
    return variances[:k] / variances.sum()


def components_needed(variances: np.ndarray, share: float) -> int:
    kept = list(accumulate(variances.tolist()))
    return min(k for k, total in enumerate(kept, start=1) if total / kept[-1] >= share)


def pca_encode(X: np.ndarray, mean: np.ndarray, W: np.ndarray) -> np.ndarray:
    """The scores that rebuild each row best, by least squares."""
    return np.linalg.solve(W.T @ W, W.T @ (X - mean).T).T


def pca_decode(scores: np.ndarray, mean: np.ndarray, W: np.ndarray) -> np.ndarray:
    return np.column_stack([np.ones(len(scores)), scores]) @ np.vstack([mean, W.T])


def pca_test_loss(X_train: np.ndarray, X_test: np.ndarray, k: int) -> float:
    """By Pythagoras: what the scores do not hold is lost."""
    mean, W, _ = principal_axes(X_train, k)
    return (np.sum((X_test - mean) ** 2) - np.sum(pca_encode(X_test, mean, W) ** 2)) / len(X_test)
