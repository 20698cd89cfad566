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


def errors_by_size(
    fit: Callable,
    X: np.ndarray,
    y: np.ndarray,
    X_test: np.ndarray,
    y_test: np.ndarray,
    sizes: list[int],
) -> tuple[np.ndarray, np.ndarray]:
    train, test = repeated_learning_curves(
        fit, X, y, X_test, y_test, sizes, np.arange(len(y))[None]
    )
    return train[0], test[0]


def repeated_learning_curves(
    fit: Callable,
    X: np.ndarray,
    y: np.ndarray,
    X_test: np.ndarray,
    y_test: np.ndarray,
    sizes: list[int],
    orders: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Predicts every row at once, and picks out the errors afterwards."""
    rows, targets = np.vstack([X, X_test]), np.r_[y, y_test]
    train, test = np.empty((2, len(orders), len(sizes)))
    for run, step in np.ndindex(train.shape):
        used = orders[run, : sizes[step]]
        squares = (fit(X[used], y[used])(rows) - targets) ** 2
        train[run, step], test[run, step] = squares[used].mean(), squares[len(y) :].mean()
    return train, test


def generalization_gap(
    train_runs: np.ndarray, test_runs: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    gaps = test_runs - train_runs
    spread = np.sqrt(np.mean((gaps[:, None] - gaps) ** 2, axis=(0, 1)) / 2)
    return test_runs.mean(axis=0) - train_runs.mean(axis=0), spread


def more_data_verdict(train_mse: np.ndarray, test_mse: np.ndarray, target: float) -> str:
    if train_mse[-1] < target < test_mse[-1]:
        return "more data"
    return "another model" if target < test_mse[-1] else "done"
