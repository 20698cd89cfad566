from fractions import Fraction

import numpy as np


def rank(X):
    rows, found = [[Fraction(value) for value in row] for row in X.tolist()], 0
    while rows:
        row = rows.pop()
        j = next((j for j, value in enumerate(row) if value), None)
        if j is not None:
            found += 1
            rows = [[a - other[j] / row[j] * b for a, b in zip(other, row)] for other in rows]
    return found


def fits_any_targets(X):
    return rank(X) >= len(X)


def fits_these_targets(X, y):
    return rank(np.c_[X, y]) <= rank(X)


def minimum_norm_fit(X, y):
    X = np.matrix(X)
    return X.T * np.linalg.inv(X * X.T) * np.matrix(y).T


def nearest_perfect_fit(X, y, w_start):
    M, N = X.shape
    system = np.block([[np.eye(N), X.T], [X, np.zeros((M, M))]])
    return np.linalg.solve(system, np.r_[w_start, y])[:N]


def errors_by_width(X_train, y_train, X_test, y_test, widths):
    errors = np.zeros((2, len(widths)))
    for i, n in enumerate(widths):
        A = X_train[:, :n]
        if n <= len(A):
            w = np.linalg.inv(A.T @ A) @ A.T @ y_train
        else:
            w = np.ravel(minimum_norm_fit(A, y_train))
        errors[:, i] = np.mean((A @ w - y_train) ** 2), np.mean((X_test[:, :n] @ w - y_test) ** 2)
    return errors
