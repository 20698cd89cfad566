"""Canonical correlation analysis: what two sets of measurements have in common.

CCA finds a direction a among the features of X, and b among those of Y, whose variates X @ a and
Y @ b are as correlated as can be. With many features it can match anything to anything, so it
takes a ridge penalty lam. With Xc and Yc the centred arrays, write

    Cxx = (XcᵀXc + lam·I) / M      Cyy = (YcᵀYc + lam·I) / M      Cxy = XcᵀYc / M

The first pair maximises aᵀ Cxy b, subject to aᵀ Cxx a = bᵀ Cyy b = 1. Each later pair does the
same, and also has aᵀ Cxx a' = bᵀ Cyy b' = 0 for every earlier pair a', b'.

X is (M, N) and Y is (M, Q), with one row per sample. Neither is centred, and either may hold
integers. N and Q may be larger than M when lam > 0. No two pairs are tied. No function may change
its arguments. Use NumPy only, np.linalg included: scikit-learn and SciPy are off limits.
"""

import numpy as np


def paired_correlations(U: np.ndarray, V: np.ndarray) -> np.ndarray:
    """The Pearson correlation of each column of U with the same column of V.

    U and V are (M, k). They are not centred, and no column is constant.
    Returns r, of shape (k,).

    >>> U, V = np.array([[1, 1], [2, 2], [3, 3]]), np.array([[9, 1], [7, 3], [5, 2]])
    >>> paired_correlations(U, V).round(6).tolist()
    [-1.0, 0.5]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def inverse_square_root(C: np.ndarray) -> np.ndarray:
    """The symmetric matrix R, with positive eigenvalues, for which R @ C @ R is the identity.

    C is (N, N) and symmetric, with positive eigenvalues.
    Returns R, of shape (N, N).

    >>> (3 * inverse_square_root(np.array([[5, 4], [4, 5]]))).round(6).tolist()
    [[2.0, -1.0], [-1.0, 2.0]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def canonical_directions(
    X: np.ndarray, Y: np.ndarray, k: int, lam: float
) -> tuple[np.ndarray, np.ndarray]:
    """The first k pairs of directions, as defined above.

    To derive them, use `inverse_square_root` to change variables, so that each constraint only
    asks for length 1. k is at most the rank of Cxy.
    Returns (A, B), of shapes (N, k) and (Q, k), with the a and the b as columns, the best pair
    first. A pair is just as right with both of its signs flipped.

    >>> A, B = canonical_directions(np.array([[0], [4]]), np.array([[9], [1]]), 1, 0.0)
    >>> np.abs(A).round(6).tolist(), (A * B).round(6).tolist()
    ([[0.5]], [[-0.125]])
    """

    # YOUR CODE HERE
    raise NotImplementedError()


def cca_train_test(
    X: np.ndarray, Y: np.ndarray, is_test: np.ndarray, k: int, lam: float
) -> tuple[np.ndarray, np.ndarray]:
    """Learn k pairs from the training rows, and see whether they hold in the test rows.

    is_test is a boolean array (M,), which is False for the training rows.
    Returns (r_train, r_test), each (k,): the Pearson correlation of each pair's variates in the
    training rows and in the test rows, with the pairs in the order of `canonical_directions`.

    >>> X, Y = np.array([[0], [1], [2], [3]]), np.array([[0], [2], [9], [5]])
    >>> r_train, r_test = cca_train_test(X, Y, np.array([False, False, True, True]), 1, 3.0)
    >>> r_train.round(6).tolist(), r_test.round(6).tolist()
    ([1.0], [-1.0])
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def perfect_pairs(m: int, n: int, q: int) -> int:
    """How many pairs reach a training correlation of exactly 1 on pure noise, with no penalty.

    X is (m, n) and Y is (m, q), all independent Gaussian noise; m ≥ 2. Either n or q may exceed m.
    A perfect pair is a centred variate that both X and Y can make. Derive the dimension of the
    space of such variates.
    Returns count, a whole number.

    >>> int(perfect_pairs(100, 3, 2)), int(perfect_pairs(2, 1, 1))
    (0, 1)
    """
    # YOUR CODE HERE
    raise NotImplementedError()
