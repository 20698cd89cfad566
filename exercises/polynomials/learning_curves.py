"""Learning curves: what would more data buy?

Train one kind of model on more and more rows. Its training error tends to rise, since many rows
are harder to fit than a few, and its test error tends to fall. Both head for the same level, which
lies between them. Their difference, test minus training, is the generalization gap.

X is (M, N) and y is (M,); X_test is (P, N) and y_test is (P,). Any may hold integers.
`predict = fit(X, y)` trains a model, and `predict(X)` gives a prediction for each row. sizes is a
list of S rising numbers of rows, from 1 to M. MSE is the mean of the squared errors. No function
may change its arguments. Use NumPy only: scikit-learn and SciPy are off limits.
"""

from collections.abc import Callable

import numpy as np


def errors_by_size(
    fit: Callable,
    X: np.ndarray,
    y: np.ndarray,
    X_test: np.ndarray,
    y_test: np.ndarray,
    sizes: list[int],
) -> tuple[np.ndarray, np.ndarray]:
    """For each m in sizes, train a model on the first m rows of X and y.

    Returns (train_mse, test_mse), each (S,): the model's MSE on the rows that it was trained on,
    and on the whole test set.

    >>> def fit(X, y):
    ...     return lambda X_new: np.full(len(X_new), y.mean())
    >>> X, y = np.zeros((3, 1)), np.array([2, 4, 9])
    >>> train_mse, test_mse = errors_by_size(fit, X, y, np.zeros((1, 1)), np.array([6]), [1, 2])
    >>> train_mse.tolist(), test_mse.tolist()
    ([0.0, 1.0], [16.0, 9.0])
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def repeated_learning_curves(
    fit: Callable,
    X: np.ndarray,
    y: np.ndarray,
    X_test: np.ndarray,
    y_test: np.ndarray,
    sizes: list[int],
    orders: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Repeat the curves with the rows in other orders, since one run depends on which come first.

    orders is (R, M), and each of its rows is a permutation of 0, ..., M - 1. In run r, the model of
    size m is trained on the rows of X and y whose numbers are the first m in orders[r].
    Returns (train_runs, test_runs), each (R, S): the errors of `errors_by_size`, one row per run.

    >>> def fit(X, y):
    ...     return lambda X_new: np.full(len(X_new), y.mean())
    >>> data = np.zeros((3, 1)), np.array([2, 4, 8]), np.zeros((1, 1)), np.array([6])
    >>> orders = np.array([[0, 1, 2], [2, 0, 1]])
    >>> train_runs, test_runs = repeated_learning_curves(fit, *data, [2], orders)
    >>> train_runs.tolist(), test_runs.tolist()
    ([[1.0], [9.0]], [[9.0], [1.0]])
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def generalization_gap(
    train_runs: np.ndarray, test_runs: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Summarise the gap at each size.

    train_runs and test_runs are (R, S). Each run has a gap of its own, which may be negative.
    Returns (gap, spread), each (S,): the mean of the runs' gaps, and their standard deviation,
    which divides by R (ddof 0).

    >>> gap, spread = generalization_gap(np.array([[1], [2]]), np.array([[8], [3]]))
    >>> gap.tolist(), spread.tolist()
    ([4.0], [3.0])
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def more_data_verdict(train_mse: np.ndarray, test_mse: np.ndarray, target: float) -> str:
    """Say what it would take to bring the test error down to target, or below.

    train_mse and test_mse are (S,), by rising size. Judge by the largest size alone.
    Returns verdict, the first of these that holds:
    "done" if the test error is there already;
    "more data" if it could still get there, which needs a training error strictly below target;
    "another model" otherwise.

    >>> more_data_verdict(np.array([0.1, 0.5]), np.array([2.0, 0.7]), 0.3)
    'another model'
    """
    # YOUR CODE HERE
    raise NotImplementedError()
