"""Scaling features."""

import statistics
from collections.abc import Callable

import numpy as np


def fit_scaler(X: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """In exact arithmetic, where a constant column has an SD of exactly 0."""
    columns = X.T.astype(float).tolist()
    means = [statistics.fmean(column) for column in columns]
    return np.array(means), np.array([statistics.pstdev(column) or 1.0 for column in columns])


def apply_scaler(X: np.ndarray, mean: np.ndarray, std: np.ndarray) -> np.ndarray:
    return (X - np.outer(np.ones(len(X)), mean)) @ np.diag(1 / std)


def invert_scaler(Z: np.ndarray, mean: np.ndarray, std: np.ndarray) -> np.ndarray:
    return np.column_stack([np.ones(len(Z)), Z]) @ np.vstack([mean, np.diag(std)])


def standardize_split(X_train: np.ndarray, X_test: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    Z = apply_scaler(np.vstack([X_train, X_test]), *fit_scaler(X_train))
    return Z[: len(X_train)], Z[len(X_train) :]


def cv_scaled_mse(
    fit: Callable, X: np.ndarray, y: np.ndarray, folds: list[tuple[np.ndarray, np.ndarray]]
) -> np.ndarray:
    def score(train: np.ndarray, test: np.ndarray) -> float:
        Z = apply_scaler(X, *fit_scaler(X[train]))
        errors = y[test] - fit(Z[train], y[train])(Z[test])
        return errors @ errors / len(test)

    return np.array([score(train, test) for train, test in folds])
