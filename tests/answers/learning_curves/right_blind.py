from collections.abc import Callable

import numpy as np


def errors_by_size(
    fit: Callable,
    X: np.ndarray,
    y: np.ndarray,
    X_test: np.ndarray,
    y_test: np.ndarray,
    sizes: list[int],
) -> tuple[np.ndarray, np.ndarray]:
    out = np.zeros((2, len(sizes)))
    for i, m in enumerate(sizes):
        model = fit(X[:m], y[:m])
        out[0, i] = np.square(model(X[:m]) - y[:m]).mean()
        out[1, i] = np.square(model(X_test) - y_test).mean()
    return out[0], out[1]


def repeated_learning_curves(
    fit: Callable,
    X: np.ndarray,
    y: np.ndarray,
    X_test: np.ndarray,
    y_test: np.ndarray,
    sizes: list[int],
    orders: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    runs = np.array([errors_by_size(fit, X[o], y[o], X_test, y_test, sizes) for o in orders])
    return runs[:, 0], runs[:, 1]


def generalization_gap(
    train_runs: np.ndarray, test_runs: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    return test_runs.mean(0) - train_runs.mean(0), np.std(test_runs - train_runs, axis=0)


def more_data_verdict(train_mse: np.ndarray, test_mse: np.ndarray, target: float) -> str:
    if test_mse[-1] <= target:
        return "done"
    return "more data" if train_mse[-1] < target else "another model"
