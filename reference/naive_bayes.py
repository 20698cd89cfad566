"""Gaussian naive Bayes, with densities multiplied out in decimals, which do not underflow."""

import math
from decimal import Decimal

import numpy as np


def naive_bayes_fit(
    X: np.ndarray, y: np.ndarray, smoothing: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """As averages over all rows, weighted by membership of each class."""
    membership = np.array([1 - y, 1 + y]) / 2
    shares = membership / membership.sum(axis=1, keepdims=True)
    means = shares @ X
    return membership.mean(axis=1), means, shares @ (X - membership.T @ means) ** 2 + smoothing


def naive_bayes_log_joint(
    priors: np.ndarray, means: np.ndarray, variances: np.ndarray, X: np.ndarray
) -> np.ndarray:
    """As one Gaussian per class, whose covariance matrix is diagonal."""
    columns = []
    for prior, mean, variance in zip(priors.tolist(), means, variances):
        determinant = math.prod(map(Decimal, (math.tau * variance).tolist()), start=Decimal(1))
        peak = Decimal(prior) / determinant.sqrt()
        distances = np.linalg.norm((X - mean) / np.sqrt(variance), axis=1)
        columns.append(float(peak.ln()) - distances**2 / 2)
    return np.column_stack(columns)


def naive_bayes_predict(
    priors: np.ndarray, means: np.ndarray, variances: np.ndarray, X: np.ndarray
) -> np.ndarray:
    return 1 - 2 * naive_bayes_log_joint(priors, means, variances, X)[:, ::-1].argmax(axis=1)


def naive_bayes_posterior(log_joint: np.ndarray) -> np.ndarray:
    joint = [[Decimal(entry).exp() for entry in row] for row in log_joint.tolist()]
    return np.array([[float(density / sum(row)) for density in row] for row in joint])


def posterior_with_copies(p: np.ndarray, prior: float, copies: int) -> np.ndarray:
    """A posterior over its prior is the likelihood, up to a factor that both classes share."""

    def joint(posterior: float, share: float) -> Decimal:
        return Decimal(share) * Decimal(posterior / share) ** int(copies)

    pairs = [(joint(each, prior), joint(1 - each, 1 - prior)) for each in p.tolist()]
    return np.array([float(plus / (plus + minus)) for plus, minus in pairs])
