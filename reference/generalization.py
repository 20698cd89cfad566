"""How a model's error depends on its training set."""

from collections.abc import Callable

import numpy as np


def simulate_predictions(
    draw: Callable, fit: Callable, x_test: np.ndarray, n_sets: int
) -> np.ndarray:
    sets = [draw() for _ in range(n_sets)]
    models = [fit(x, y) for x, y in sets]
    return np.vstack([predict(x_test) for predict in models])


def decompose(
    predictions: np.ndarray, truth: np.ndarray, noise_sd: float
) -> tuple[float, float, float]:
    """With no mean prediction, and without assuming that the parts add up.

    The product of two models' errors averages to the squared bias, and their squared difference
    to twice the variance. Noise of ±noise_sd has the mean and variance of the Gaussian, which is
    all that a squared error depends on.
    """
    errors = predictions - truth
    bias2 = np.mean(errors[:, None] * errors)
    variance = np.mean((errors[:, None] - errors) ** 2) / 2
    expected_mse = np.mean(np.square([errors - noise_sd, errors + noise_sd]))
    return float(bias2), float(variance), float(expected_mse)
