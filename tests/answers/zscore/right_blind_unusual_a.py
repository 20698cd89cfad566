"""Column by column and row by row, in plain Python."""

import statistics

import numpy as np


def fit_scaler(X_train):
    means, stds = [], []
    for column in X_train.T.tolist():
        means.append(float(statistics.mean(column)))
        stds.append(1.0 if len(set(column)) == 1 else statistics.pstdev(column))
    return np.array(means), np.array(stds)


def _each_entry(rule, table, mean, std):
    out = np.empty(table.shape)
    for i, j in np.ndindex(*table.shape):
        out[i, j] = rule(float(table[i, j]), float(mean[j]), float(std[j]))
    return out


def apply_scaler(X, mean, std):
    return _each_entry(lambda x, m, s: (x - m) / s, X, mean, std)


def invert_scaler(Z, mean, std):
    return _each_entry(lambda z, m, s: m + s * z, Z, mean, std)


def standardize_split(X_train, X_test):
    learned = fit_scaler(X_train)
    return tuple(apply_scaler(part, *learned) for part in (X_train, X_test))


def cv_scaled_mse(fit, X, y, folds):
    scores = []
    for train, test in folds:
        Z_train, Z_test = standardize_split(X[train], X[test])
        predict = fit(Z_train, y[train])
        misses = [float(predict(z[None, :])[0]) - float(y[i]) for z, i in zip(Z_test, test)]
        scores.append(statistics.fmean(miss**2 for miss in misses))
    return np.array(scores)
