"""One recipe, many models: a loss plus a penalty.

A linear model gives each row a score, w0 + x·w. Most ways to train one minimise

    the mean over the rows of loss(y, score)  +  lam·penalty(w)

The loss says what a miss costs, and the penalty says which weights are plausible. Here you write
four losses and the recipe. Then you fit with the absolute loss, which an outlier barely moves.

X is (M, N), with one row per sample and no column of ones; y and scores are (M,); w is (N,); the
intercept w0 is a number. Any input may hold integers. No function may change its arguments. Use
NumPy only: scikit-learn and SciPy are off limits.
"""

from collections.abc import Callable

import numpy as np


def squared_loss_by_row(y: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """Half the square of each residual, y − score. Its mean is the data term of ridge.

    Returns losses, of shape (M,).

    >>> squared_loss_by_row(np.array([1, 5]), np.array([4.0, 4.0])).tolist()
    [4.5, 0.5]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def absolute_loss_by_row(y: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """The size of each residual, whatever its sign. It is not halved.

    Returns losses, of shape (M,).

    >>> absolute_loss_by_row(np.array([1, 5]), np.array([4.0, 4.0])).tolist()
    [3.0, 1.0]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def hinge_loss_by_row(y: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """The loss of a support vector machine. Each label in y is −1 or +1.

    A row's margin is its label times its score, and so is positive when the score has the right
    sign. The loss is how far the margin falls short of 1, and 0 if it does not.
    Returns losses, of shape (M,).

    >>> hinge_loss_by_row(np.array([1, 1, -1]), np.array([3.0, 0.25, 2.0])).tolist()
    [0.0, 0.75, 3.0]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def log_loss_by_row(y: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """The loss of logistic regression: ln(1 + exp(−margin)). Each label in y is −1 or +1.

    It must stay right for scores in the thousands, though exp overflows above about 709.
    Returns losses, of shape (M,).

    >>> log_loss_by_row(np.array([1, -1]), np.array([0.0, 800.0])).round(4).tolist()
    [0.6931, 800.0]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def loss_plus_penalty(
    w0: float,
    w: np.ndarray,
    X: np.ndarray,
    y: np.ndarray,
    loss: Callable,
    penalty: Callable,
    lam: float,
) -> float:
    """The recipe at the top of this file, for any loss and any penalty.

    `loss(y, scores)` gives an array (M,), as the functions above do. `penalty(w)` gives a number,
    and already holds any constant that it needs: ridge's is ‖w‖² / (2M). w0 is never penalised.
    Returns objective, a number.

    >>> X, y = np.array([[0], [1]]), np.array([2, 7])
    >>> float(loss_plus_penalty(1.0, np.array([3]), X, y, np.subtract, np.sum, 0.5))
    3.5
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def importance_weighted_fit(
    X: np.ndarray, y: np.ndarray, importance: np.ndarray
) -> tuple[float, np.ndarray]:
    """Least squares in which some rows count for more. There is no penalty. It minimises

        the sum over the rows of importance·(y − score)²

    importance is (M,), and above 0. M > N, and the columns of X and a ones column are independent.
    Returns (w0, w): a number, and an array of shape (N,).

    >>> X, y = np.array([[0], [0], [1]]), np.array([0, 8, 5])
    >>> w0, w = importance_weighted_fit(X, y, np.array([3, 1, 1]))
    >>> round(float(w0), 6), w.round(6).tolist()
    (2.0, [3.0])
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def least_absolute_fit(X: np.ndarray, y: np.ndarray) -> tuple[float, np.ndarray]:
    """The fit with the least total absolute loss, and no penalty. X is as in the last function.

    No formula gives it, and any method that comes within 1% of the least total is right. Here is
    one. Start from least squares. Give each row the importance that makes its weighted squared
    residual equal to its absolute residual, refit, and repeat. Some residuals will reach 0, so
    treat any size below 1e-6 as 1e-6. Progress can be slow, but 200 rounds are enough.
    Returns (w0, w): a number, and an array of shape (N,).

    >>> X, y = np.array([[0], [1], [2], [3], [4]]), np.array([1, 3, 50, 7, 9])
    >>> w0, w = least_absolute_fit(X, y)
    >>> round(float(w0), 2), w.round(2).tolist()
    (1.0, [2.0])
    """
    # YOUR CODE HERE
    raise NotImplementedError()
