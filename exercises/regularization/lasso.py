"""The lasso, by coordinate descent.

The lasso prices weights by their absolute values, which sets some of them to exactly 0. Its loss is

    L(w) = ‖y − Xw‖² / (2M) + lam·‖w‖₁

where ‖w‖₁ is the sum of the absolute weights. Unlike in `ridge`, this penalty is not divided by 2M.
L has a corner wherever a weight is 0, so no one formula gives its minimum. But one weight at a time
can be solved for exactly, and repeating that finds the minimum.

X is (M, N), with one row per sample; y is (M,); w is (N,); lam is a number, 0 or more. There is no
intercept: use X and y as they come, without centring or scaling. Arrays may hold integers. No
function may change its arguments. Use NumPy only: scikit-learn and SciPy are off limits.
"""

import numpy as np


def soft_threshold(z: np.ndarray | float, t: float) -> np.ndarray:
    """For each entry of z, the number v that minimises (v − z)² / 2 + t·|v|.

    z is a number or an array of any shape, and t is a number, 0 or more. Derive v by trying
    v > 0, v < 0 and v = 0 in turn.
    Returns v, with the shape of z.

    >>> soft_threshold(np.array([5.0, 1.0, -3.0]), 2.0).tolist()
    [3.0, 0.0, -1.0]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def lasso_sweep(w: np.ndarray, X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    """One sweep of coordinate descent, starting from w.

    For j = 0, 1, ..., N − 1 in that order, replace w[j] by the value that minimises L while the
    other weights stay at their latest values. Derive that value: it is a soft threshold.
    Columns may have any length. A column of zeros gets the weight 0.
    Returns w_new, of shape (N,).

    >>> X, y = np.array([[2.0, 1.0], [0.0, 1.0]]), np.array([6.0, 4.0])
    >>> lasso_sweep(np.zeros(2), X, y, 1.0).tolist()
    [2.5, 1.5]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def lasso_fit(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    """The weights that minimise L. N may be larger than M, but the minimum is unique.

    Any method will do, if it gets every weight right to within 0.001. Sweeping until no weight
    moves by more than 1e-8 is enough. Give up after 1,000 sweeps: no problem here needs as many.
    Returns w, of shape (N,).

    >>> X, y = np.array([[2.0, 1.0], [0.0, 1.0]]), np.array([6.0, 4.0])
    >>> lasso_fit(X, y, 1.0).round(3).tolist()
    [1.0, 3.0]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def lasso_lam_max(X: np.ndarray, y: np.ndarray) -> float:
    """The smallest lam at which every weight of the lasso is 0.

    Derive it exactly, with no search: when does a sweep from w = 0 move nothing?
    Returns lam_max, a number.

    >>> float(lasso_lam_max(np.array([[2.0, 1.0], [0.0, 1.0]]), np.array([6.0, 4.0])))
    6.0
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def lasso_path(
    X: np.ndarray, y: np.ndarray, n_lams: int, ratio: float
) -> tuple[np.ndarray, np.ndarray]:
    """Fit the lasso at n_lams values of lam, from lam_max down to ratio·lam_max.

    Both ends are included, and each value is the same multiple of the one before it. n_lams is 2
    or more, ratio lies between 0 and 1, and lam_max is above 0.
    Returns (lams, W), of shapes (n_lams,) and (n_lams, N). Row i of W is the fit at lams[i], as
    accurate as that of `lasso_fit`.

    >>> lams, W = lasso_path(np.array([[1.0], [1.0]]), np.array([3.0, 5.0]), 3, 0.25)
    >>> lams.round(3).tolist(), W.round(3).tolist()
    ([4.0, 2.0, 1.0], [[0.0], [2.0], [3.0]])
    """
    # YOUR CODE HERE
    raise NotImplementedError()
