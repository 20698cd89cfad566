"""Penalties that know which features belong together.

The lasso treats features as a heap, so on pixels or brain voxels its weight map comes out speckled.
Here are three penalties that expect structure. Each fit minimises

    ‖y − Xw‖² / (2M) + penalty(w)

`groups` is (N,), and gives each feature an integer label. Features with equal labels form a group,
wherever they stand. `edges` is (E, 2): each row (i, j) says that features i and j are neighbours,
and each pair is listed once, in either order. Do `lasso` first.

X is (M, N), with independent columns; y is (M,); w is (N,); every lam is a number, 0 or more. There
is no intercept. Any method will do for a fit, if it gets every weight right to within 0.001. For
the methods suggested, stop when nothing moves by more than 1e-8, or after 2,000 steps. Arrays may
hold integers. No function may change its arguments. scikit-learn and SciPy are off limits.
"""

import numpy as np


def group_lasso_penalty(w: np.ndarray, groups: np.ndarray, lam: float) -> float:
    """lam times the sum, over the groups, of √(the group's size) · ‖the group's weights‖.

    ‖v‖ is the Euclidean length, not squared. This penalty drops whole groups at once.
    Returns penalty, a number.

    >>> float(group_lasso_penalty(np.array([2, 2, -3, 2, 2]), np.array([7, 7, 0, 7, 7]), 0.5))
    5.5
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def group_shrink(z: np.ndarray, groups: np.ndarray, lam: float) -> np.ndarray:
    """The v that minimises ‖v − z‖² / 2 + group_lasso_penalty(v, groups, lam).

    z is (N,). Derive v one group at a time: first its direction, and then its length.
    Returns v, of shape (N,).

    >>> group_shrink(np.array([2, 2, 0.5, 2, 2]), np.array([7, 7, 0, 7, 7]), 0.5).tolist()
    [1.5, 1.5, 0.0, 1.5, 1.5]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def group_lasso_fit(X: np.ndarray, y: np.ndarray, groups: np.ndarray, lam: float) -> np.ndarray:
    """The best weights under `group_lasso_penalty`.

    Try proximal gradient descent. Take a gradient step of size alpha on the smooth part of the
    loss, here the data term. Then shrink the result, for a penalty that is alpha times as strong.
    A safe alpha is 1 over the largest eigenvalue of the smooth part's Hessian, here XᵀX / M.
    Returns w, of shape (N,).

    >>> group_lasso_fit(2 * np.eye(4), np.full(4, 6), np.zeros(4, int), 0.5).round(3).tolist()
    [2.5, 2.5, 2.5, 2.5]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def graphnet_penalty(w: np.ndarray, edges: np.ndarray, lam1: float, lam2: float) -> float:
    """lam1·‖w‖₁, plus lam2 / 2 times the sum of (w[i] − w[j])² over the edges.

    This penalty makes the weight map smooth.
    Returns penalty, a number.

    >>> float(graphnet_penalty(np.array([1, 4, -1]), np.array([[0, 1], [2, 1]]), 2.0, 3.0))
    63.0
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def graphnet_fit(
    X: np.ndarray, y: np.ndarray, edges: np.ndarray, lam1: float, lam2: float
) -> np.ndarray:
    """The best weights under `graphnet_penalty`.

    Build the (E, N) matrix D for which Dw holds each edge's w[i] − w[j]. The lam2 term is smooth,
    so it can join the data term, and what remains is a lasso.
    Returns w, of shape (N,).

    >>> graphnet_fit(np.eye(2), np.array([9, 3]), np.array([[0, 1]]), 0.5, 0.5).round(3).tolist()
    [6.0, 4.0]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def fused_lasso_penalty(w: np.ndarray, edges: np.ndarray, lam1: float, lam2: float) -> float:
    """lam1·‖w‖₁, plus lam2 times the sum of |w[i] − w[j]| over the edges.

    This penalty makes neighbours exactly equal, so the weight map is made of flat patches.
    Returns penalty, a number.

    >>> float(fused_lasso_penalty(np.array([1, 4, -1]), np.array([[0, 1], [2, 1]]), 2.0, 3.0))
    36.0
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def fused_lasso_fit(
    X: np.ndarray, y: np.ndarray, edges: np.ndarray, lam1: float, lam2: float
) -> np.ndarray:
    """The best weights under `fused_lasso_penalty`.

    Coordinate descent can stall here, since equal neighbours may have to move together. Try ADMM,
    the alternating direction method of multipliers. Find a matrix A and a vector t for which the
    penalty is the sum of t[k]·|(Aw)[k]|. Start with z = u = 0, and repeat until both stand still:

        w ← the minimiser of ‖y − Xw‖² / (2M) + ‖Aw − z + u‖² / 2
        z ← Aw + u, with entry k soft-thresholded by t[k]
        u ← u + Aw − z

    Returns w, of shape (N,).

    >>> fused_lasso_fit(np.eye(2), np.array([9, 3]), np.array([[0, 1]]), 0.5, 2).round(3).tolist()
    [5.0, 5.0]
    """
    # YOUR CODE HERE
    raise NotImplementedError()
