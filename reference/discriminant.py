"""LDA as a regression on the labels, and as a contest between two Gaussian densities."""

import numpy as np

from .ridge import ridge_fit_intercept


def pooled_covariance(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The covariance of what is left when each feature is regressed on the label."""
    design = np.column_stack([np.ones(len(y)), y])
    residuals = X - design @ np.linalg.lstsq(design, X, rcond=None)[0]
    return np.cov(residuals, rowvar=False, ddof=2)


def _projected(w: np.ndarray, X: np.ndarray, y: np.ndarray, lam: float) -> tuple[np.ndarray, float]:
    """The means of class −1 and class +1 along w, and their shared variance."""
    z = X @ w
    means = np.array([z[y < 0].mean(), z[y > 0].mean()])
    squares = np.sum((z - np.where(y > 0, means[1], means[0])) ** 2)
    return means, squares / (len(y) - 2) + lam * np.sum(w**2)


def fisher_ratio(w: np.ndarray, X: np.ndarray, y: np.ndarray, lam: float) -> float:
    means, variance = _projected(w, X, y, lam)
    return np.ptp(means) ** 2 / variance


def lda_direction(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    """Ridge regression of the labels on X points the same way."""
    return ridge_fit_intercept(X, y, lam * (len(y) - 2))[1]


def _log_odds(z: np.ndarray, w: np.ndarray, X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    means, variance = _projected(w, X, y, lam)
    joint = np.log([np.mean(y < 0), np.mean(y > 0)]) - (z[:, None] - means) ** 2 / (2 * variance)
    return joint[:, 1] - joint[:, 0]


def lda_threshold(w: np.ndarray, X: np.ndarray, y: np.ndarray, lam: float) -> float:
    """The log odds are a straight line, so their values at the two means give its root."""
    means = _projected(w, X, y, lam)[0]
    odds = _log_odds(means, w, X, y, lam)
    return (means[0] * odds[1] - means[1] * odds[0]) / (odds[1] - odds[0])


def lda_log_odds(X: np.ndarray, y: np.ndarray, X_test: np.ndarray, lam: float) -> np.ndarray:
    w = lda_direction(X, y, lam)
    return _log_odds(X_test @ w, w, X, y, lam)


def lda_predict(X: np.ndarray, y: np.ndarray, X_test: np.ndarray, lam: float) -> np.ndarray:
    return np.sign(lda_log_odds(X, y, X_test, lam)).astype(int)
