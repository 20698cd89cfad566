"""Hold-out sets, cross-validation and groups.

A random split has no one right answer, so the suites check its properties instead.
"""

import math
import statistics
from collections.abc import Callable

import numpy as np

Folds = list[tuple[np.ndarray, np.ndarray]]


def folds_in_order(order: np.ndarray, k: int) -> Folds:
    """Deal the rows of `order` out to k folds."""
    hands = np.arange(len(order)) % k
    return [(order[hands != hand], order[hands == hand]) for hand in range(k)]


def held_out_mse(
    fit: Callable, X: np.ndarray, y: np.ndarray, train: np.ndarray, test: np.ndarray, *extra: float
) -> float:
    residuals = (y - fit(X[train], y[train], *extra)(X))[test]
    return math.fsum(residuals * residuals) / len(residuals)


def pooled_mse(fit: Callable, X: np.ndarray, y: np.ndarray, folds: Folds) -> float:
    return float(np.average(fold_mses(fit, X, y, folds), weights=[len(test) for _, test in folds]))


def validation_mses(
    fit: Callable,
    X: np.ndarray,
    y: np.ndarray,
    train: np.ndarray,
    validation: np.ndarray,
    candidates: list[float],
) -> np.ndarray:
    return np.array([held_out_mse(fit, X, y, train, validation, each) for each in candidates])


def choose_refit_test(
    fit: Callable,
    X: np.ndarray,
    y: np.ndarray,
    split: tuple[np.ndarray, np.ndarray, np.ndarray],
    candidates: list[float],
) -> tuple[float, float]:
    train, validation, test = split
    chosen = min(candidates, key=lambda each: held_out_mse(fit, X, y, train, validation, each))
    return chosen, held_out_mse(fit, X, y, np.union1d(train, validation), test, chosen)


def mse_with_standard_error(y: np.ndarray, predictions: np.ndarray) -> tuple[float, float]:
    squares = [float(target - guess) ** 2 for target, guess in zip(y, predictions)]
    return statistics.fmean(squares), math.sqrt(statistics.variance(squares) / len(squares))


def fold_mses(fit: Callable, X: np.ndarray, y: np.ndarray, folds: Folds) -> np.ndarray:
    return np.array([held_out_mse(fit, X, y, train, test) for train, test in folds])


def loo_residuals(fit: Callable, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    folds = folds_in_order(np.arange(len(y)), len(y))
    return y - np.diag([fit(X[train], y[train])(X) for train, _ in folds])


def loo_by_hat_matrix(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The residuals come from real refits, so they test the shortcut and do not repeat it."""

    def least_squares(X: np.ndarray, y: np.ndarray) -> Callable:
        w = np.linalg.lstsq(X, y, rcond=None)[0]
        return lambda X_new: X_new @ w

    return loo_residuals(least_squares, X, y), (np.linalg.qr(X)[0] ** 2).sum(axis=1)


def fewest_fits(m: int, min_train: int, min_tested: int) -> int:
    spare = m - min_train
    return 1 if spare >= min_tested else (m + spare - 1) // spare


def shared_group_fractions(groups: np.ndarray, folds: Folds) -> np.ndarray:
    same = groups[:, None] == groups
    return np.array([same[np.ix_(test, train)].any(axis=1).mean() for train, test in folds])


def leave_one_group_out(groups: np.ndarray) -> Folds:
    order = np.argsort(groups, kind="stable")
    tests = np.split(order, np.flatnonzero(np.diff(groups[order])) + 1)
    return [(np.setdiff1d(order, test), test) for test in tests]


def grouping_optimism(
    fit: Callable, X: np.ndarray, y: np.ndarray, groups: np.ndarray, row_folds: Folds
) -> tuple[float, float, float]:
    by_rows = pooled_mse(fit, X, y, row_folds)
    by_groups = pooled_mse(fit, X, y, leave_one_group_out(groups))
    return by_rows, by_groups, by_groups - by_rows
