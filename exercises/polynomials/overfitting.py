"""Underfitting and overfitting, degree by degree.

A higher degree can only lower the error on the training rows. Whether it has learned the curve or
the noise shows on test rows, which played no part in the fit.

Every fit here is a least-squares polynomial with a constant term, on x as it comes. x has been
rescaled already, and has more different values than the highest degree, which is at most 12.
You may now use NumPy's own polynomial tools, but mind the order of their weights.

x and y are vectors, and may hold integers. degrees is a list of D different whole numbers, 0 or
more, in any order: results follow that order. MSE is the mean of the squared errors. No function
may change its arguments. scikit-learn and SciPy are off limits.
"""

import numpy as np


def fitted_curves(
    x: np.ndarray, y: np.ndarray, degrees: list[int], x_new: np.ndarray
) -> np.ndarray:
    """Fit one polynomial of each degree to (x, y), and evaluate each at x_new.

    x and y are (M,), and x_new is (P,).
    Returns curves, a float array (D, P), with one row for each degree.

    >>> x, y = np.array([-1, 0, 1]), np.array([1, 1, 7])
    >>> fitted_curves(x, y, [0, 1], np.array([0, 1, 2])).round(6).tolist()
    [[3.0, 3.0, 3.0], [3.0, 6.0, 9.0]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def errors_by_degree(
    x_train: np.ndarray,
    y_train: np.ndarray,
    x_test: np.ndarray,
    y_test: np.ndarray,
    degrees: list[int],
) -> tuple[np.ndarray, np.ndarray]:
    """Fit each degree to the training rows, and measure that fit's error on both sets.

    x_train and y_train are (M,). x_test and y_test are (P,), and P may be 1.
    Returns (train_mse, test_mse), each (D,).

    >>> x, y = np.array([-1, 0, 1]), np.array([1, 1, 7])
    >>> train_mse, test_mse = errors_by_degree(x, y, np.array([2]), np.array([8]), [0, 1])
    >>> train_mse.round(6).tolist(), test_mse.round(6).tolist()
    ([8.0, 2.0], [25.0, 1.0])
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def largest_weights(x: np.ndarray, y: np.ndarray, degrees: list[int]) -> np.ndarray:
    """Watch the weights swell as the fit starts to chase noise.

    x and y are (M,).
    Returns largest, of shape (D,): for each degree, the largest absolute value among the fitted
    weights of the powers of x. The constant term counts as a weight.

    >>> largest_weights(np.array([-1, 0, 1]), np.array([7, 1, -2]), [0, 1]).round(6).tolist()
    [2.0, 4.5]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def best_degree(degrees: list[int], held_out_mse: np.ndarray) -> int:
    """Choose a degree by its error on rows that it was not fitted to.

    held_out_mse is (D,), with the error of each of the degrees.
    Returns degree, the one with the lowest error. On an exact tie, take the lowest degree.

    >>> best_degree([1, 6, 3], np.array([0.9, 0.2, 0.2]))
    3
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def fit_verdict(train_mse: float, test_mse: float, noise_variance: float, margin: float) -> str:
    """Say what is wrong with a model, from its two errors.

    Even the true function has an expected MSE of noise_variance. A model underfits if its training
    error exceeds that by more than margin. It overfits if its test error exceeds its training
    error by more than margin. Exactly margin is not too much.
    Returns verdict, one of "underfit", "overfit", "both" and "good".

    >>> fit_verdict(0.5, 4.0, 1.0, 0.25), fit_verdict(3.0, 3.125, 1.0, 0.25)
    ('overfit', 'underfit')
    """
    # YOUR CODE HERE
    raise NotImplementedError()
