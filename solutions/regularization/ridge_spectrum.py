"""What ridge does, one direction at a time.

Ridge with no intercept minimises (‖y − Xw‖² + lam·‖w‖²) / (2M), so its weights solve

    A w = Xᵀy,    where    A = XᵀX + lam·I

Call each of the N eigenvectors of XᵀX a direction. Its eigenvalue is s², where s is a singular
value of X: how far the rows reach along that direction. In the basis of these directions, A is
diagonal, and the system falls apart into N equations with one unknown each. Derive each answer
from that.

X is (M, N), with one row per sample, and is used as it is: do not centre it. N may be larger than
M, and then at least N − M directions have s = 0. lam is 0 or more; when it is 0, the columns of X
are independent. Any input may hold integers. No function may change its arguments. Use NumPy only:
scikit-learn and SciPy are off limits.
"""

import numpy as np


def ridge_eigenvalues(X: np.ndarray, lam: float) -> np.ndarray:
    """All N eigenvalues of A, largest first.

    Returns eigenvalues, of shape (N,).

    >>> ridge_eigenvalues(np.array([[1, 1]]), 0.5).round(6).tolist()
    [2.5, 0.5]
    """
    ### BEGIN SOLUTION
    return np.linalg.eigvalsh(X.T @ X)[::-1] + lam
    ### END SOLUTION


def ridge_condition_number(X: np.ndarray, lam: float) -> float:
    """The condition number of A: the most by which solving can magnify a relative error in Xᵀy.

    Errors are measured by their Euclidean length.
    Returns condition, a number that is 1 or more.

    >>> round(float(ridge_condition_number(np.array([[1, 1]]), 0.5)), 6)
    5.0
    """
    ### BEGIN SOLUTION
    eigenvalues = ridge_eigenvalues(X, lam)
    return float(eigenvalues[0] / eigenvalues[-1])
    ### END SOLUTION


def shrinkage_factors(X: np.ndarray, lam: float) -> np.ndarray:
    """Along each direction, the ridge weight divided by the least-squares weight.

    The ratio does not depend on y. A direction with s = 0 gets the factor 0.
    Returns factors, of shape (N,), starting with the direction of largest s.

    >>> shrinkage_factors(np.array([[1, 0], [0, 3]]), 3.0).round(6).tolist()
    [0.75, 0.25]
    """
    ### BEGIN SOLUTION
    # Rounding can leave an eigenvalue of 0 slightly negative.
    s_squared = np.maximum(ridge_eigenvalues(X, 0.0), 0.0)
    return s_squared / (s_squared + lam)
    ### END SOLUTION


def ridge_degrees_of_freedom(X: np.ndarray, lam: float) -> float:
    """How many weights the fit really spends: the trace of H, where the fitted values are H y.

    Returns degrees, a number from 0 to N.

    >>> round(float(ridge_degrees_of_freedom(np.array([[1, 1]]), 0.5)), 6)
    0.8
    """
    ### BEGIN SOLUTION
    return float(shrinkage_factors(X, lam).sum())
    ### END SOLUTION


def spectral_ridge_path(X: np.ndarray, y: np.ndarray, lams: np.ndarray) -> np.ndarray:
    """The ridge weights for many penalties. One decomposition of X is enough for them all.

    y is (M,), and lams is (L,), in any order.
    Returns path, a float array (L, N). Row k holds the weight of each feature under lams[k].

    >>> X, y = np.array([[1, 0], [0, 3]]), np.array([4, 6])
    >>> spectral_ridge_path(X, y, np.array([0, 3, 1])).round(6).tolist()
    [[4.0, 2.0], [1.0, 1.5], [2.0, 1.8]]
    """
    ### BEGIN SOLUTION
    U, s, Vt = np.linalg.svd(X, full_matrices=False)
    along_directions = s * (U.T @ y) / (s**2 + lams[:, None])
    return along_directions @ Vt
    ### END SOLUTION


def ridge_bias_variance(
    X: np.ndarray, w_true: np.ndarray, noise_sd: float, lams: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The exact squared bias and variance of ridge's fitted values. Do not simulate them.

    X stays fixed, and y = X w_true + noise is drawn again and again. The noise of each row is
    independent, with mean 0 and SD noise_sd. So each row's fitted value is random. Its bias is its
    expectation minus that row's entry of X w_true. Average the squared bias over the M rows, and
    the variance likewise.

    w_true is (N,), and lams is (L,), in any order.
    Returns (bias2, variance), each of shape (L,), with one entry for each lam.

    >>> X, w_true = np.array([[1], [1]]), np.array([3])
    >>> bias2, variance = ridge_bias_variance(X, w_true, 4.0, np.array([0, 2]))
    >>> bias2.round(6).tolist(), variance.round(6).tolist()
    ([0.0, 2.25], [8.0, 2.0])
    """
    ### BEGIN SOLUTION
    U, s, _ = np.linalg.svd(X, full_matrices=False)
    kept = s**2 / (s**2 + lams[:, None])
    # Each direction holds its own part of the signal, and noise of variance noise_sd².
    signal = U.T @ (X @ w_true)
    bias2 = np.sum(((1 - kept) * signal) ** 2, axis=1) / len(X)
    variance = noise_sd**2 * np.sum(kept**2, axis=1) / len(X)
    return bias2, variance
    ### END SOLUTION
