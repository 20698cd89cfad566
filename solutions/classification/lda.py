"""Linear discriminant analysis: project the rows onto one direction, and cut it in two.

LDA models the two classes as Gaussian clouds, with means μ₋ and μ₊ and one shared covariance.
That is estimated by the pooled covariance

    S = Σᵢ (xᵢ − μᵢ)(xᵢ − μᵢ)ᵀ / (M − 2)

where μᵢ is the mean of the class that row i belongs to. With far more features than rows, S has
no inverse. So every later step uses the regularized covariance C = S + lam·I in its place.

X is (M, N), with one row per sample, and N is 2 or more. y is (M,), and holds −1 and +1, each
at least twice and in any order. lam is 0 or more, and is 0 only if S has an inverse. Arrays may
hold integers. No function may change its arguments. Use NumPy only: scikit-learn and SciPy are
off limits.
"""

import numpy as np


def pooled_covariance(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The matrix S above.

    Returns S, of shape (N, N).

    >>> X, y = np.array([[0, 0], [2, 2], [4, 1], [6, 1]]), np.array([-1, -1, 1, 1])
    >>> pooled_covariance(X, y).tolist()
    [[2.0, 1.0], [1.0, 1.0]]
    """
    ### BEGIN SOLUTION
    deviations = np.vstack([X[y == label] - X[y == label].mean(axis=0) for label in (-1, 1)])
    return deviations.T @ deviations / (len(y) - 2)
    ### END SOLUTION


def fisher_ratio(w: np.ndarray, X: np.ndarray, y: np.ndarray, lam: float) -> float:
    """How well the projections w·x separate the classes: the squared gap over the variance.

        J(w) = (w·μ₊ − w·μ₋)² / (wᵀ C w)

    w is (N,), of any length but 0.
    Returns ratio, a number.

    >>> X, y = np.array([[0, 0], [2, 2], [4, 1], [6, 1]]), np.array([-1, -1, 1, 1])
    >>> float(fisher_ratio(np.array([1.0, 0.0]), X, y, 2.0))
    4.0
    """
    ### BEGIN SOLUTION
    z = X @ w
    gap = z[y == 1].mean() - z[y == -1].mean()
    return float(gap**2 / (w @ pooled_covariance(X, y) @ w + lam * (w @ w)))
    ### END SOLUTION


def lda_direction(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    """The direction that maximises J. Derive it, by setting the gradient of J to zero.

    Returns w, of shape (N,). J does not change when w is multiplied by a nonzero number, so any
    length and either sign is right.

    >>> X, y = np.array([[0, 0], [2, 2], [4, 1], [6, 1]]), np.array([-1, -1, 1, 1])
    >>> w = lda_direction(X, y, 1.0)
    >>> (w / w[0]).round(6).tolist()
    [1.0, -0.5]
    """
    ### BEGIN SOLUTION
    gap = X[y == 1].mean(axis=0) - X[y == -1].mean(axis=0)
    return np.linalg.solve(pooled_covariance(X, y) + lam * np.eye(X.shape[1]), gap)
    ### END SOLUTION


def lda_threshold(w: np.ndarray, X: np.ndarray, y: np.ndarray, lam: float) -> float:
    """The value t of the projection w·x at which the two classes are equally probable.

    Along w, the classes are Gaussians with means w·μ₋ and w·μ₊, which differ, and the same
    variance wᵀ C w. A class's prior is its share of the rows. Derive the t at which
    prior × density is the same for both.

    w is (N,). It need not be the best direction, and may have any length and point either way.
    Returns t, a number.

    >>> X, y = np.array([[0, 0], [2, 2], [4, 1], [6, 1], [5, 1]]), np.array([-1, -1, 1, 1, 1])
    >>> round(float(lda_threshold(np.array([1.0, 0.0]), X, y, 0.0)), 4)
    2.8648
    """
    ### BEGIN SOLUTION
    z = X @ w
    negative, positive = z[y == -1], z[y == 1]
    variance = w @ pooled_covariance(X, y) @ w + lam * (w @ w)
    midpoint = (positive.mean() + negative.mean()) / 2
    log_prior_odds = np.log(len(positive) / len(negative))
    return float(midpoint - variance * log_prior_odds / (positive.mean() - negative.mean()))
    ### END SOLUTION


def lda_predict(X: np.ndarray, y: np.ndarray, X_test: np.ndarray, lam: float) -> np.ndarray:
    """Learn the direction and its threshold from X and y, and label new rows by them.

    X_test is (P, N), and P may be 1. Each row gets the class that is more probable at its
    projection. No row is ever exactly on the threshold.
    Returns labels, of shape (P,), each −1 or +1.

    >>> X, y = np.array([[0, 0], [2, 2], [4, 1], [6, 1]]), np.array([-1, -1, 1, 1])
    >>> lda_predict(X, y, np.array([[2, -2], [4, 4]]), 1.0).tolist()
    [1, -1]
    """
    ### BEGIN SOLUTION
    # C is positive definite, so the w of lda_direction puts the +1 class on the higher side.
    w = lda_direction(X, y, lam)
    return np.where(X_test @ w > lda_threshold(w, X, y, lam), 1, -1)
    ### END SOLUTION
