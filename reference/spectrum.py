"""Ridge's spectrum from the definitions: the augmented data, and the hat matrix written out."""

import numpy as np


def _augmented(X: np.ndarray, lam: float) -> np.ndarray:
    return np.vstack([X, np.sqrt(lam) * np.eye(X.shape[1])])


def _fitter(X: np.ndarray, lam: float) -> np.ndarray:
    """The (N, M) matrix that turns y into the ridge weights."""
    Q, R = np.linalg.qr(_augmented(X, lam))
    return np.linalg.solve(R, Q[: len(X)].T)


def ridge_eigenvalues(X: np.ndarray, lam: float) -> np.ndarray:
    return np.linalg.svd(_augmented(X, lam), compute_uv=False) ** 2


def ridge_condition_number(X: np.ndarray, lam: float) -> float:
    return np.linalg.cond(_augmented(X, lam)) ** 2


def shrinkage_factors(X: np.ndarray, lam: float) -> np.ndarray:
    """The spectrum of the map from true weights to those fitted on noiseless targets."""
    return np.linalg.svd(_fitter(X, lam) @ X, compute_uv=False)


def ridge_degrees_of_freedom(X: np.ndarray, lam: float) -> float:
    return np.trace(X @ _fitter(X, lam))


def spectral_ridge_path(X: np.ndarray, y: np.ndarray, lams: np.ndarray) -> np.ndarray:
    return np.array([_fitter(X, lam) @ y for lam in lams])


def ridge_bias_variance(
    X: np.ndarray, w_true: np.ndarray, noise_sd: float, lams: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    hats = np.array([X @ _fitter(X, lam) for lam in lams])
    truth = X @ w_true
    by_row = (hats @ truth - truth) ** 2, np.sum((noise_sd * hats) ** 2, axis=2)
    return by_row[0].mean(axis=1), by_row[1].mean(axis=1)
