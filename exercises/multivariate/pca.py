"""Principal component analysis: the k directions that lose the least.

PCA describes each row by k numbers, its scores, and rebuilds it from them. Its loss is the mean
squared distance between a row and its reconstruction. The best directions are those along which
the centred rows vary most: the leading eigenvectors of their covariance matrix.

X is (M, N), with one row per sample. It is not centred, it may hold integers, and N may be larger
than M. Centre the features, but do not rescale them. Variances divide by M (ddof 0). Directions
are the columns of an array. No function may change its arguments. Use NumPy only, np.linalg
included: scikit-learn and SciPy are off limits.
"""

import numpy as np


def principal_axes(X: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Find the k perpendicular directions of greatest variance.

    k is at least 1, and at most the rank of the centred X.
    Returns (mean, W, variances), of shapes (N,), (N, k) and (k,): the mean row, the directions as
    columns of length 1, and the variance of the rows along each, the largest first.
    Either sign of a column is right. Where two variances are equal, so is any perpendicular pair
    of directions in their plane. In this exercise k never splits such a pair.

    >>> mean, W, variances = principal_axes(np.array([[0, 0], [6, 8]]), 1)
    >>> mean.tolist(), np.abs(W).round(6).tolist(), variances.round(6).tolist()
    ([3.0, 4.0], [[0.6], [0.8]], [25.0])
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def explained_shares(X: np.ndarray, k: int) -> np.ndarray:
    """The share of the total variance of X that lies along each of its first k principal axes.

    Returns shares, of shape (k,): fractions between 0 and 1, the largest first.

    >>> explained_shares(np.array([[3, 1], [-1, 1], [1, 2], [1, 0]]), 1).round(6).tolist()
    [0.8]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def components_needed(variances: np.ndarray, share: float) -> int:
    """How few components keep at least this share of the total variance.

    variances holds the variance along every principal axis, the largest first; 0 < share < 1.
    Returns k, a whole number. Reaching the share exactly is enough.

    >>> int(components_needed(np.array([5.0, 3.0, 2.0]), 0.7))
    2
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def pca_encode(X: np.ndarray, mean: np.ndarray, W: np.ndarray) -> np.ndarray:
    """Give each row its coordinates along the columns of W, measured from `mean`.

    mean is (N,), and W is (N, k) with orthonormal columns. Both may come from other rows.
    Returns scores, of shape (M, k).

    >>> pca_encode(np.array([[6, 8]]), np.array([3.0, 4.0]), np.array([[0.0], [1.0]])).tolist()
    [[4.0]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def pca_decode(scores: np.ndarray, mean: np.ndarray, W: np.ndarray) -> np.ndarray:
    """Rebuild rows from their scores, as closely as k directions allow.

    scores is (M, k); mean and W are as in `pca_encode`.
    Returns X_hat, of shape (M, N).

    >>> pca_decode(np.array([[4]]), np.array([3.0, 4.0]), np.array([[0.0], [1.0]])).tolist()
    [[3.0, 8.0]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def pca_test_loss(X_train: np.ndarray, X_test: np.ndarray, k: int) -> float:
    """Learn k components from the training rows, and see how well they rebuild unseen rows.

    X_train is (M, N) and X_test is (P, N). P may be 1.
    Returns loss, a number: the squared distance between a test row and its reconstruction,
    summed over the N features and averaged over the P rows.

    >>> round(float(pca_test_loss(np.array([[0, 0], [4, 0]]), np.array([[9, 1], [2, 3]]), 1)), 6)
    5.0
    """
    # YOUR CODE HERE
    raise NotImplementedError()
