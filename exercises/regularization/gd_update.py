"""Gradient descent on the ridge loss, and how long a step may be.

Gradient descent finds a minimum by walking downhill. One step of size alpha is

    w_next = w − alpha·∇L(w),    where    L(w) = (‖y − Xw‖² + lam·‖w‖²) / (2M)

The first part of L is the data term, and the second is the penalty. Work out the gradient on
paper, and collect the step into this form, which gives the penalty its other name, weight decay:

    w_next = decay·w − alpha·(the gradient of the data term alone)

X is (M, N), with one row per sample; y is (M,); w is (N,); alpha is above 0, and lam is 0 or more.
There is no intercept: every weight decays. Any input may hold integers. No function may change its
arguments. Use NumPy only: scikit-learn and SciPy are off limits.
"""

import numpy as np


def decay_factor(alpha: float, lam: float, m: int) -> float:
    """The factor by which one step multiplies w, beside the data term. m is the number of rows.

    Returns decay, a number. Return it as it is, even if a long step makes it 0 or negative.

    >>> round(float(decay_factor(0.5, 3.0, 10)), 6)
    0.85
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def gd_step(w: np.ndarray, X: np.ndarray, y: np.ndarray, alpha: float, lam: float) -> np.ndarray:
    """Take one step from w, on all the rows, moving every weight at once.

    Returns w_next, a new float array of shape (N,).

    >>> X, y = np.array([[1.0], [2.0]]), np.array([3.0, 1.0])
    >>> gd_step(np.array([2.0]), X, y, 0.125, 3.0).tolist()
    [1.3125]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def gradient_descent(
    w_start: np.ndarray, X: np.ndarray, y: np.ndarray, alpha: float, lam: float, n_steps: int
) -> np.ndarray:
    """Take exactly n_steps steps of the same size, whether they converge or not. n_steps may be 0.

    Returns path, a float array (n_steps + 1, N). Row 0 is w_start, and row t is w after t steps.

    >>> X, y = np.array([[1.0], [2.0]]), np.array([3.0, 1.0])
    >>> gradient_descent(np.array([2]), X, y, 0.125, 3.0, 2).tolist()
    [[2.0], [1.3125], [0.96875]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def max_stable_step(X: np.ndarray, lam: float) -> float:
    """The exact threshold on alpha: below it descent converges from every start, above it not.

    Derive it. Let w* be a minimum of L, and find the matrix by which one step multiplies the error
    w − w*. Along each of its eigenvectors the error is multiplied by one number, step after step.
    N may be larger than M, and X is not all zeros.
    Returns threshold, a number.

    >>> round(float(max_stable_step(np.array([[1.0], [2.0]]), 3.0)), 6)
    0.5
    """
    # YOUR CODE HERE
    raise NotImplementedError()
