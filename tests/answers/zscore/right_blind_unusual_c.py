"""Defensive: checks its inputs, reports constant columns, and logs the training error too."""

import numpy as np


def _matrix(X):
    X = np.array(X, dtype=np.float64)
    assert X.ndim == 2, "expected one row per sample"
    return X


def fit_scaler(X_train):
    X = _matrix(X_train)
    assert len(X) >= 1
    shifted = X - X[0]
    offset = shifted.sum(axis=0) / len(X)
    varies = shifted.any(axis=0)
    if not varies.all():
        print("constant columns:", np.flatnonzero(~varies))
    std = np.ones(X.shape[1])
    std[varies] = np.sqrt(np.square(shifted - offset).mean(axis=0))[varies]
    return X[0] + offset, std


def apply_scaler(X, mean, std):
    X = _matrix(X)
    assert np.shape(mean) == np.shape(std) == (X.shape[1],)
    assert np.all(std > 0)
    return (X - mean[None, :]) * np.reciprocal(std.astype(float))


def invert_scaler(Z, mean, std):
    return np.einsum("ij,j->ij", _matrix(Z), std) + np.tile(mean, (len(Z), 1))


def standardize_split(X_train, X_test):
    assert X_train.shape[1] == X_test.shape[1]
    mean, std = fit_scaler(X_train)
    Z_test = apply_scaler(X_test, mean, std)
    return apply_scaler(X_train, mean, std), Z_test


def cv_scaled_mse(fit, X, y, folds):
    def score(number, train, test):
        Z_train, Z_test = standardize_split(np.take(X, train, axis=0), np.take(X, test, axis=0))
        predict = fit(Z_train.copy(), np.take(y, train))
        seen = np.mean(np.subtract(predict(Z_train), np.take(y, train), dtype=float) ** 2)
        unseen = np.mean(np.subtract(predict(Z_test), np.take(y, test), dtype=float) ** 2)
        print(f"fold {number}: train {seen:.3g}, test {unseen:.3g}")
        return unseen

    return np.fromiter((score(i, *fold) for i, fold in enumerate(folds)), dtype=float)


_X = np.array([[1, 20], [3, 50], [8, 20]])
assert np.allclose(invert_scaler(apply_scaler(_X, *fit_scaler(_X)), *fit_scaler(_X)), _X)
