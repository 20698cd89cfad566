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


def _low_and_span(X: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    ordered = np.sort(X, axis=0).astype(float)
    return ordered[0], np.array([span or 1.0 for span in ordered[-1] - ordered[0]])


def minmax_split(X_train: np.ndarray, X_test: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    low, span = _low_and_span(X_train)
    return apply_scaler(X_train, low, span), apply_scaler(X_test, low, span)


def outlier_squeeze(x: np.ndarray, outlier: float) -> tuple[float, float]:
    """By scaling the values and measuring them."""
    alone, joined = x[:, None], np.array([*x, outlier])[:, None]

    def squeeze(split: Callable) -> float:
        return float(np.ptp(split(joined, alone)[1]) / np.ptp(split(alone, alone)[1]))

    return squeeze(minmax_split), squeeze(standardize_split)


def descent_steps_by_scaling(
    X: np.ndarray, y: np.ndarray, tol: float, max_steps: int
) -> tuple[int, int]:
    """With no descent: each step multiplies the gradient along direction i by 1 − sᵢ²/s₀²."""

    def count(A: np.ndarray) -> int:
        U, s, _ = np.linalg.svd(A, full_matrices=False)
        decay = (1 - (s / s[0]) ** 2) ** np.arange(max_steps)[:, None]
        lengths = np.linalg.norm(decay * s * (U.T @ y), axis=1)
        return int(np.sum(lengths > tol * lengths[0]))

    return count(X), count(minmax_split(X, X)[0])


def nearest_rows_by_scaling(
    X_train: np.ndarray, X_test: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Scaling only gives each feature a weight in the distance."""

    def nearest(weights: np.ndarray) -> np.ndarray:
        return np.array([np.argmin((X_train - row) ** 2 @ weights) for row in X_test])

    return nearest(np.ones(X_train.shape[1])), nearest(_low_and_span(X_train)[1] ** -2)


def predict_via_scaled_target(
    fit: Callable, X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray
) -> np.ndarray:
    table = np.column_stack([X_train, y_train])
    scaled = minmax_split(table, table)[0]
    U_test = minmax_split(X_train, X_test)[1]
    predicted = np.column_stack([U_test, fit(scaled[:, :-1], scaled[:, -1])(U_test)])
    return invert_scaler(predicted, *_low_and_span(table))[:, -1]


def model_in_scaled_units(
    w0: float,
    w: np.ndarray,
    x_shift: np.ndarray,
    x_scale: np.ndarray,
    y_shift: float,
    y_scale: float,
) -> tuple[float, np.ndarray]:
    """Read off the model's predictions at u = 0 and one unit along each axis."""
    corners = np.eye(len(w) + 1)[:, 1:]
    t = (w0 + invert_scaler(corners, x_shift, x_scale) @ w - y_shift) / y_scale
    return t[0], t[1:] - t[0]
