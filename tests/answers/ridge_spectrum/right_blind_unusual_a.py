import numpy as np


def _solver(X, lam):
    """The matrix that takes y to the ridge weights, from a QR of the augmented problem."""
    Q, R = np.linalg.qr(np.vstack([X, float(lam) ** 0.5 * np.eye(X.shape[1])]))
    return np.linalg.solve(R, Q[: len(X)].T)


def ridge_eigenvalues(X, lam):
    return np.linalg.svd(np.vstack([X, lam**0.5 * np.eye(X.shape[1])]), compute_uv=False) ** 2


def ridge_condition_number(X, lam):
    return np.linalg.cond(np.vstack([X, lam**0.5 * np.eye(X.shape[1])])) ** 2


def shrinkage_factors(X, lam):
    factors = np.linalg.svd(_solver(X, lam) @ X, compute_uv=False)
    factors[np.linalg.matrix_rank(X) :] = 0
    return np.clip(factors, 0, 1)


def ridge_degrees_of_freedom(X, lam):
    return min(float(np.einsum("ij,ji->", X, _solver(X, lam))), X.shape[1])


def spectral_ridge_path(X, y, lams):
    return np.column_stack([_solver(X, lam) @ y for lam in lams]).T


def ridge_bias_variance(X, w_true, noise_sd, lams):
    signal = X @ w_true
    hats = [X @ _solver(X, lam) for lam in lams]
    bias2 = [np.mean((H @ signal - signal) ** 2) for H in hats]
    variance = [np.diag(noise_sd**2 * H @ H.T).mean() for H in hats]
    return np.array(bias2), np.array(variance)
