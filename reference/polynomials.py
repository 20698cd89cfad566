"""Polynomial least squares."""

import numpy as np


def vandermonde(x: np.ndarray, degree: int) -> np.ndarray:
    return np.vander(x.astype(float), degree + 1, increasing=True)


def fit_polynomial(x: np.ndarray, y: np.ndarray, degree: int) -> np.ndarray:
    """By QR, which neither squares the condition number nor drops small directions."""
    Q, R = np.linalg.qr(vandermonde(x, degree))
    return np.linalg.solve(R, Q.T @ y)


def predict_polynomial(w: np.ndarray, x: np.ndarray) -> np.ndarray:
    """By Horner's rule."""
    return np.polyval(w[::-1], x.astype(float))
