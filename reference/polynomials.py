"""Polynomial least squares, and how its errors change with the degree."""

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


def fitted_curves(
    x: np.ndarray, y: np.ndarray, degrees: list[int], x_new: np.ndarray
) -> np.ndarray:
    return np.array([predict_polynomial(fit_polynomial(x, y, d), x_new) for d in degrees])


def errors_by_degree(
    x_train: np.ndarray,
    y_train: np.ndarray,
    x_test: np.ndarray,
    y_test: np.ndarray,
    degrees: list[int],
) -> tuple[np.ndarray, np.ndarray]:
    def errors_on(x: np.ndarray, y: np.ndarray) -> np.ndarray:
        return np.linalg.norm(fitted_curves(x_train, y_train, degrees, x) - y, axis=1) ** 2 / len(y)

    return errors_on(x_train, y_train), errors_on(x_test, y_test)


def largest_weights(x: np.ndarray, y: np.ndarray, degrees: list[int]) -> np.ndarray:
    return np.array([np.linalg.norm(fit_polynomial(x, y, d), np.inf) for d in degrees])


def best_degree(degrees: list[int], held_out_mse: np.ndarray) -> int:
    return int(np.array(degrees)[held_out_mse == held_out_mse.min()].min())


def fit_verdict(train_mse: float, test_mse: float, noise_variance: float, margin: float) -> str:
    underfits, overfits = np.diff([noise_variance, train_mse, test_mse]) > margin
    return ["good", "underfit", "overfit", "both"][underfits + 2 * overfits]
