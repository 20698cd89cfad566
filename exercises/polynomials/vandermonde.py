"""Fitting a polynomial by least squares.

A polynomial of degree d has d + 1 weights, which we list lowest power first:

    p(x) = w[0] + w[1]·x + w[2]·x² + ... + w[d]·x^d

It is curved in x, but linear in w. So once the powers of x stand in the columns of a matrix,
fitting a curve is ordinary linear least squares.

x and y are vectors (M,), in no special order, and any array may hold integers. Use x as it
comes: do not rescale it. No function may change its arguments. Off limits: np.vander,
np.polyfit, np.polyval, np.polynomial, scikit-learn and SciPy. All of np.linalg is allowed.
"""

import numpy as np


def vandermonde(x: np.ndarray, degree: int) -> np.ndarray:
    """Build the matrix of the powers of x.

    x is (M,), and degree is 0 or more.
    Returns X, a float64 array (M, degree + 1), whose column j is x to the power j.
    Any number to the power 0 is 1, even 0. Integer x must not overflow, though its powers may be
    far too large for a 64-bit integer.

    >>> vandermonde(np.array([2, -3]), 2).tolist()
    [[1.0, 2.0, 4.0], [1.0, -3.0, 9.0]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def fit_polynomial(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
    """Find the polynomial of this degree with the smallest sum of (y[i] - p(x[i]))².

    x and y are (M,). x may repeat values, but has at least degree + 1 different ones.
    Returns w, of shape (degree + 1,), lowest power first.

    >>> fit_polynomial(np.array([0, 1, 2]), np.array([1, 2, 6]), 1).round(6).tolist()
    [0.5, 2.5]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def predict_polynomial(w: np.ndarray, x: np.ndarray) -> np.ndarray:
    """Evaluate a polynomial at each x.

    w is (degree + 1,), lowest power first, and x is (M,). Here too, integers must not overflow.
    Returns y_hat, a float64 array (M,).

    >>> predict_polynomial(np.array([1, 0, 2]), np.array([3, -1])).tolist()
    [19.0, 3.0]
    """
    # YOUR CODE HERE
    raise NotImplementedError()
