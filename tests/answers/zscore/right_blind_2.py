import numpy as np


def fit_scaler(X_train):
    X = np.asarray(X_train, dtype=float)
    constant = (X == X[0]).all(axis=0)
    return X.mean(axis=0), np.where(constant, 1.0, X.std(axis=0))


def apply_scaler(X, mean, std):
    return (np.asarray(X, dtype=float) - mean) / std


def invert_scaler(Z, mean, std):
    return np.asarray(Z, dtype=float) * std + mean


def standardize_split(X_train, X_test):
    stats = fit_scaler(X_train)
    return apply_scaler(X_train, *stats), apply_scaler(X_test, *stats)


def cv_scaled_mse(fit, X, y, folds):
    scores = np.empty(len(folds))
    for i, (train, test) in enumerate(folds):
        Z_train, Z_test = standardize_split(X[train], X[test])
        error = np.asarray(fit(Z_train, y[train])(Z_test), dtype=float) - y[test]
        scores[i] = np.mean(error**2)
    return scores
