from collections.abc import Callable

import numpy as np


def fit_scaler(X_train: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    # Compare the values themselves: rounding gives a column of 0.1s an SD of 1e-17, not 0.
    is_constant = (X_train == X_train[0]).all(axis=0)
    return X_train.mean(axis=0), np.where(is_constant, 1.0, X_train.std(axis=0))


def apply_scaler(X: np.ndarray, mean: np.ndarray, std: np.ndarray) -> np.ndarray:
    return (X - mean) / std


def invert_scaler(Z: np.ndarray, mean: np.ndarray, std: np.ndarray) -> np.ndarray:
    return Z * std + mean


def standardize_split(X_train: np.ndarray, X_test: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    mean, std = fit_scaler(X_train)
    return apply_scaler(X_train, mean, std), apply_scaler(X_test, *fit_scaler(X_test))


def cv_scaled_mse(
    fit: Callable, X: np.ndarray, y: np.ndarray, folds: list[tuple[np.ndarray, np.ndarray]]
) -> np.ndarray:
    scores = []
    for train, test in folds:
        Z_train, Z_test = standardize_split(X[train], X[test])
        predict = fit(Z_train, y[train])
        scores.append(np.mean((predict(Z_test) - y[test]) ** 2))
    return np.array(scores)
