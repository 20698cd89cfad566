"""Exact solutions of Xw = y, all by way of the pseudo-inverse."""

import numpy as np


def _is_in_column_space(X: np.ndarray, targets: np.ndarray) -> bool:
    missed = targets - X @ (np.linalg.pinv(X, 1e-10) @ targets)
    return bool(np.abs(missed).max() <= 1e-8 * np.abs(targets).max())


def fits_any_targets(X: np.ndarray) -> bool:
    """Every y is a combination of the M unit vectors, so it is enough to fit those."""
    return _is_in_column_space(X, np.eye(len(X)))


def fits_these_targets(X: np.ndarray, y: np.ndarray) -> bool:
    return _is_in_column_space(X, y)


def minimum_norm_fit(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.linalg.pinv(X) @ y


def nearest_perfect_fit(X: np.ndarray, y: np.ndarray, w_start: np.ndarray) -> np.ndarray:
    """The shortest solution, plus the part of w_start that X cannot see."""
    unseen = np.linalg.svd(X)[2][len(X) :]
    return minimum_norm_fit(X, y) + unseen.T @ (unseen @ w_start)


def errors_by_width(
    X_train: np.ndarray,
    y_train: np.ndarray,
    X_test: np.ndarray,
    y_test: np.ndarray,
    widths: list[int],
) -> tuple[np.ndarray, np.ndarray]:
    """A feature that is set to zero gets no weight, so every fit has N weights."""
    kept = np.arange(X_train.shape[1]) < np.array(widths)[:, None]
    W = np.linalg.pinv(X_train * kept[:, None], 1e-12) @ y_train
    train_errors, test_errors = W @ X_train.T - y_train, W @ X_test.T - y_test
    return np.mean(train_errors**2, axis=1), np.mean(test_errors**2, axis=1)
