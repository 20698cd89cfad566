"""A scaler class with Welford's running moments. All folds are fitted before any is scored."""

from typing import NamedTuple

import numpy as np


class Scaler(NamedTuple):
    mean: np.ndarray
    std: np.ndarray

    def transform(self, X):
        Z = np.array(X, dtype=float, order="F")
        Z -= self.mean
        Z /= self.std
        return Z


def fit_scaler(X_train):
    rows = np.array(X_train, dtype=float)
    mean, m2 = rows[0].copy(), np.zeros(rows.shape[1])
    for count, row in enumerate(rows[1:], 2):
        delta = row - mean
        mean += delta / count
        m2 += delta * (row - mean)
    return Scaler(mean, np.sqrt(m2 / len(rows)) + (m2 == 0))


def apply_scaler(X, mean, std):
    return Scaler(mean, std).transform(X)


def invert_scaler(Z, mean, std):
    return np.asarray(Z, dtype=float) @ np.diag(std) + mean


def standardize_split(X_train, X_test):
    Z = fit_scaler(X_train).transform(np.concatenate([X_train, X_test]))
    return Z[: len(X_train)], Z[len(X_train) :]


def cv_scaled_mse(fit, X, y, folds):
    scaled = [fit_scaler(X[train]).transform(X) for train, _ in folds]
    models = [fit(Z[train], y[train]) for Z, (train, _) in zip(scaled, folds)]
    scores = np.zeros(len(folds))
    for f in reversed(range(len(folds))):
        test = folds[f][1]
        miss = y[test].astype(float) - models[f](scaled[f][test])
        scores[f] = miss @ miss / len(miss)
    return scores
