import numpy as np


def fit_scaler(X_train):
    mean = X_train.mean(axis=0)
    std = X_train.std(axis=0)
    std[X_train.max(axis=0) == X_train.min(axis=0)] = 1
    return mean, std


def apply_scaler(X, mean, std):
    return (X.astype(float) - mean) / std


def invert_scaler(Z, mean, std):
    return Z.astype(float) * std + mean


def standardize_split(X_train, X_test):
    mean, std = fit_scaler(X_train)
    return apply_scaler(X_train, mean, std), apply_scaler(X_test, mean, std)


def cv_scaled_mse(fit, X, y, folds):
    scores = []
    for train, test in folds:
        A, B = standardize_split(X[train], X[test])
        predict = fit(A, y[train])
        scores.append(np.mean((predict(B) - y[test]) ** 2))
    return np.array(scores)
