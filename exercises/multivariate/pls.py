"""Partial least squares: components that are chosen for what they predict.

PCA keeps the directions in which X varies most, whether or not they bear on the outcome. PLS
keeps those whose scores covary most with the outcomes, and regresses on them. The number of
components, k, controls its complexity, as lam does in ridge.

X is (M, N) and Y is (M, Q), with one row per sample. Y is 2-D even for one outcome. Neither is
centred, either may hold integers, and N may be larger than M. Centre the columns, but do not
rescale them. Directions are the columns of an array, and the best direction is never tied. No
function may change its arguments. Use NumPy only, np.linalg included: scikit-learn and SciPy are
off limits.
"""

import numpy as np


def covariance_direction(X: np.ndarray, Y: np.ndarray) -> np.ndarray:
    """The w of length 1 that maximises the sum, over the outcomes y, of cov(X @ w, y)². Derive it.

    Returns w, of shape (N,). Either sign is right.

    >>> X = np.array([[0, 0, 1], [3, 4, 9], [0, 0, 9], [3, 4, 1]])
    >>> Y = np.array([[1], [2], [1], [2]])
    >>> np.abs(covariance_direction(X, Y)).round(6).tolist()
    [0.6, 0.8, 0.0]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def deflate(X: np.ndarray, t: np.ndarray) -> np.ndarray:
    """Take from each column of X the multiple of t that fits it best, by least squares.

    t is (M,), and not all zero. Nothing is centred here, and the fit has no intercept.
    Returns residual, a float array (M, N).

    >>> deflate(np.array([[3, 1], [1, 1]]), np.array([2, 2])).round(6).tolist()
    [[1.0, 0.0], [-1.0, 0.0]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def pls_components(X: np.ndarray, Y: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray]:
    """Find k components, each in what the earlier ones have left of X.

    Start with the centred X as the residual. For each component, w is the `covariance_direction`
    of the residual and Y, its score is t = residual @ w, and the residual is then deflated by t.
    Returns (W, T), of shapes (N, k) and (M, k), with the w and the t as columns. A column of W may
    have either sign, if its column of T goes with it.

    >>> W, T = pls_components(np.array([[0, 0], [6, 8]]), np.array([[1], [2]]), 1)
    >>> (T @ W.T).round(6).tolist()
    [[-3.0, -4.0], [3.0, 4.0]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def pls_regression(X: np.ndarray, Y: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray]:
    """Fit Y ≈ b0 + X @ B by least squares, with the weights confined to k directions.

    Each column of B must be a combination of the columns of W from `pls_components`. b0 is free.
    Beware: after its first column, T is not the centred X times W.
    Returns (b0, B), of shapes (Q,) and (N, Q).

    >>> b0, B = pls_regression(np.array([[0, 0], [6, 8]]), np.array([[1], [51]]), 1)
    >>> b0.round(6).tolist(), B.round(6).tolist()
    ([1.0], [[3.0], [4.0]])
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def pls_subject_errors(
    X: np.ndarray, Y: np.ndarray, subjects: np.ndarray, max_k: int
) -> np.ndarray:
    """The error of PLS on subjects that it has never seen, for k = 1, ..., max_k.

    subjects is (M,), and holds any integers: each row's subject. Leave out one subject at a time,
    run `pls_regression` on all the other rows, and predict that subject's rows.
    Returns errors, of shape (max_k,): the mean squared error over all M·Q predictions, so that a
    subject with more rows counts for more.

    >>> X, Y = np.array([[0], [1], [2], [3]]), np.array([[0], [1], [4], [5]])
    >>> pls_subject_errors(X, Y, np.array([7, 7, 9, 9]), 1).round(6).tolist()
    [4.0]
    """
    # YOUR CODE HERE
    raise NotImplementedError()
