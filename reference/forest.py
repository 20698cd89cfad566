"""Averaging trees. The random draws have no reference: their properties are checked."""

import statistics
from collections.abc import Callable

import numpy as np


def forest_predictions(
    fit: Callable,
    X: np.ndarray,
    y: np.ndarray,
    bags: list[np.ndarray],
    subsets: np.ndarray,
    X_new: np.ndarray,
) -> np.ndarray:
    """Rows and columns are picked by multiplying with rows of the identity."""

    def tree(rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        return fit(rows @ X @ columns.T, rows @ y)(X_new @ columns.T)

    M, N = X.shape
    return np.array([tree(np.eye(M)[bag], np.eye(N)[subset]) for bag, subset in zip(bags, subsets)])


def running_forest(predictions: np.ndarray) -> np.ndarray:
    members = np.tri(len(predictions))
    return members / members.sum(axis=1, keepdims=True) @ predictions


def out_of_bag_mse(predictions: np.ndarray, y: np.ndarray, bags: list[np.ndarray]) -> float:
    squares = []
    for row, target in enumerate(y):
        errors = [tree[row] - target for tree, bag in zip(predictions, bags) if row not in bag]
        if errors:
            squares.append(statistics.fmean(errors) ** 2)
    return statistics.fmean(squares)


def forest_variance(tree_variance: float, correlation: float, n_trees: int) -> float:
    """The variance of a mean is the mean of the covariance matrix."""
    correlations = np.where(np.eye(n_trees, dtype=bool), 1.0, correlation)
    return float(tree_variance * correlations.mean())
