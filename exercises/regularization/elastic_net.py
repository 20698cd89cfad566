"""The elastic net: a lasso that shares weight between correlated features.

Given two nearly equal features, the lasso tends to keep one and drop the other, and noise decides
which. The elastic net adds a squared penalty, which makes an even split the cheapest. Its loss is

    L(w) = ‖y − Xw‖² / (2M) + lam1·‖w‖₁ + lam2·‖w‖² / 2

where ‖w‖₁ sums the absolute weights and ‖w‖² their squares. Neither penalty is divided by M.
Do `lasso` first. You will need its soft threshold, so copy that into this file.

X is (M, N), with one row per sample; y is (M,); w is (N,); lam1 and lam2 are numbers, 0 or more.
There is no intercept: use X and y as they come. Arrays may hold integers. No function may change
its arguments. Use NumPy only: scikit-learn and SciPy are off limits.
"""

import numpy as np


def elastic_net_loss(
    w: np.ndarray, X: np.ndarray, y: np.ndarray, lam1: float, lam2: float
) -> float:
    """The loss L(w) above.

    Returns loss, a number.

    >>> X, y = np.array([[1.0], [2.0]]), np.array([-3.0, -1.0])
    >>> float(elastic_net_loss(np.array([-2.0]), X, y, 3.0, 5.0))
    18.5
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def elastic_net_weight(x: np.ndarray, y: np.ndarray, lam1: float, lam2: float) -> float:
    """The weight that minimises L when there is only one feature. Derive it.

    x is that feature's column, of shape (M,), and is not all zeros.
    Returns weight, a number.

    >>> float(elastic_net_weight(np.array([1.0, 3.0]), np.array([5.0, 7.0]), 1.0, 3.0))
    1.5
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def elastic_net_fit(X: np.ndarray, y: np.ndarray, lam1: float, lam2: float) -> np.ndarray:
    """The weights that minimise L.

    When lam2 > 0, columns may repeat and N may be larger than M. No column is all zeros.
    Any method will do, if it gets every weight right to within 0.001. Coordinate descent until no
    weight moves by more than 1e-8 is enough. Give up after 1,000 sweeps, which is ample here.
    Returns w, of shape (N,).

    >>> X, y = np.array([[1.0, 1.0], [3.0, 3.0]]), np.array([6.0, 8.0])
    >>> elastic_net_fit(X, y, 3.0, 6.0).round(3).tolist()
    [0.75, 0.75]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def weight_per_copy(x: np.ndarray, y: np.ndarray, copies: int, lam1: float, lam2: float) -> float:
    """The weight that each column gets, when X is the one column x repeated `copies` times.

    x is (M,), copies is 1 or more, and lam2 > 0. Derive the exact answer, with no iteration. First
    ask which split of a given total each term of L prefers.
    Returns weight, a number.

    >>> float(weight_per_copy(np.array([1.0, 3.0]), np.array([6.0, 8.0]), 2, 3.0, 6.0))
    0.75
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def weights_from_residual(
    X: np.ndarray, residual: np.ndarray, lam1: float, lam2: float
) -> np.ndarray:
    """Recover the weights of an elastic net from its residual y − Xw, without knowing y.

    residual is (M,), and lam2 > 0. Derive it from the condition that no one weight can lower L.
    You will find that a weight depends on its own column and on the residual, and on nothing else.
    That is why columns that are nearly equal get weights that are nearly equal.
    Returns w, of shape (N,).

    >>> X = np.array([[1.0, 1.0], [3.0, 3.0]])
    >>> weights_from_residual(X, np.array([4.5, 3.5]), 3.0, 6.0).tolist()
    [0.75, 0.75]
    """
    # YOUR CODE HERE
    raise NotImplementedError()
