"""Perfect fits: when one exists, and which to take when there are many.

Weights w interpolate the data if Xw = y exactly. That is M equations in N unknowns. With more
features than rows there are usually infinitely many solutions, and the training rows cannot tell
them apart. Yet they predict very different things.

X is (M, N) and y is (M,), and any array may hold integers. There is no intercept. Ranks are
clear-cut here: np.linalg.matrix_rank finds them with its default tolerance, in any units.
No function may change its arguments. Off limits: np.linalg.lstsq, np.linalg.pinv, scikit-learn
and SciPy. The rest of np.linalg is allowed.
"""

import numpy as np


def fits_any_targets(X: np.ndarray) -> bool:
    """Decide whether Xw = y can be solved for every y.

    X is (M, N), of any shape and rank.
    Returns always, True or False.

    >>> fits_any_targets(np.array([[1, 0, 2], [0, 1, 2]])), fits_any_targets(np.array([[1], [2]]))
    (True, False)
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def fits_these_targets(X: np.ndarray, y: np.ndarray) -> bool:
    """Decide whether Xw = y has at least one solution for this y.

    X is (M, N), of any shape and rank.
    Returns solvable, True or False.

    >>> X = np.array([[1], [2]])
    >>> fits_these_targets(X, np.array([3, 6])), fits_these_targets(X, np.array([3, 7]))
    (True, False)
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def minimum_norm_fit(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Of all w with Xw = y, find the one with the smallest length ‖w‖.

    X is (M, N), with N ≥ M and rank M. To derive it, ask what a part of w that is perpendicular to
    every row of X does to Xw, and what it does to ‖w‖.
    Returns w, of shape (N,).

    >>> minimum_norm_fit(np.array([[1, 2]]), np.array([10])).round(6).tolist()
    [2.0, 4.0]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def nearest_perfect_fit(X: np.ndarray, y: np.ndarray, w_start: np.ndarray) -> np.ndarray:
    """Of all w with Xw = y, find the one with the smallest distance ‖w - w_start‖.

    Gradient descent from w_start ends there, so where you start decides what you learn.
    X is (M, N), with N ≥ M and rank M, and w_start is (N,).
    Returns w, of shape (N,).

    >>> nearest_perfect_fit(np.array([[1, 2]]), np.array([10]), np.array([5, 0])).round(6).tolist()
    [6.0, 2.0]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def errors_by_width(
    X_train: np.ndarray,
    y_train: np.ndarray,
    X_test: np.ndarray,
    y_test: np.ndarray,
    widths: list[int],
) -> tuple[np.ndarray, np.ndarray]:
    """For each n in widths, fit the training rows with only the first n features.

    X_train is (M, N), X_test is (P, N), and widths lists W rising numbers from 1 to N.
    With n < M, take the least-squares fit. With n ≥ M, take the minimum-norm fit. The first n
    columns of X_train always have rank min(n, M).
    Returns (train_mse, test_mse), each (W,): the mean squared errors of each fit on the two sets.

    >>> X_train, y_train = np.array([[1, 0, 1], [1, 1, 0]]), np.array([1, 5])
    >>> errors = errors_by_width(X_train, y_train, np.array([[1, 1, 1]]), np.array([7]), [1, 3])
    >>> [each.round(6).tolist() for each in errors]
    [[4.0, 0.0], [16.0, 9.0]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()
