"""Screening features by correlation, outside the folds and inside them."""

from collections.abc import Callable

import numpy as np

from .validation import Folds, folds_in_order

__all__ = [
    "folds_in_order",
    "honest_cv_accuracy",
    "label_correlations",
    "leaky_cv_accuracy",
    "top_k_features",
]


def label_correlations(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The point-biserial form, which needs only the two class means and each column's SD."""
    share = np.mean(y > 0)
    gaps = X[y > 0].mean(axis=0) - X[y < 0].mean(axis=0)
    spreads = np.where(np.ptp(X, axis=0) == 0, np.inf, X.std(axis=0))
    return gaps / spreads * np.sqrt(share * (1 - share))


def top_k_features(X: np.ndarray, y: np.ndarray, k: int) -> np.ndarray:
    strengths = np.abs(label_correlations(X, y)).tolist()
    return np.array(sorted(range(len(strengths)), key=lambda column: -strengths[column])[:k])


def _accuracy(
    fit: Callable, X: np.ndarray, y: np.ndarray, folds: Folds, selections: list[np.ndarray]
) -> float:
    hits = [
        (fit(X[np.ix_(train, columns)], y[train])(X[:, columns]) == y)[test]
        for (train, test), columns in zip(folds, selections)
    ]
    return float(np.concatenate(hits).mean())


def leaky_cv_accuracy(fit: Callable, X: np.ndarray, y: np.ndarray, k: int, folds: Folds) -> float:
    return _accuracy(fit, X, y, folds, [top_k_features(X, y, k)] * len(folds))


def honest_cv_accuracy(fit: Callable, X: np.ndarray, y: np.ndarray, k: int, folds: Folds) -> float:
    return _accuracy(fit, X, y, folds, [top_k_features(X[rows], y[rows], k) for rows, _ in folds])
