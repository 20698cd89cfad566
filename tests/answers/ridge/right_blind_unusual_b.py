"""Loops and hand-written elimination. The intercept is an unpenalised last column of ones."""

import numpy as np


def _solve(A, b):
    T = np.column_stack([A, b]).astype(float)
    n = len(T)
    for j in range(n):
        pivot = j + int(np.argmax(np.abs(T[j:, j])))
        T[[j, pivot]] = T[[pivot, j]]
        for i in range(j + 1, n):
            T[i] -= T[i, j] / T[j, j] * T[j]
    w = np.zeros(n)
    for j in reversed(range(n)):
        w[j] = (T[j, n] - T[j, j + 1 : n] @ w[j + 1 :]) / T[j, j]
    return w


def _misses(w, X, y):
    return [sum(float(a) * float(b) for a, b in zip(row, w)) - float(t) for row, t in zip(X, y)]


def ridge_loss(w, X, y, lam):
    total = sum(r * r for r in _misses(w, X, y)) + lam * sum(float(v) ** 2 for v in w)
    return total / 2 / len(y)


def ridge_gradient(w, X, y, lam):
    total = lam * w.astype(float)
    for row, miss in zip(X.astype(float), _misses(w, X, y)):
        total += miss * row
    return total / len(y)


def normal_equations(X, y, lam):
    n = X.shape[1]
    A, b = np.diag([float(lam)] * n), np.zeros(n)
    for row, target in zip(X.astype(float), y):
        A += np.outer(row, row)
        b += row * target
    return 2 * A, 2 * b


def ridge_fit(X, y, lam):
    return _solve(*normal_equations(X, y, lam))


def augment(X, y, lam):
    m, n = X.shape
    X_aug, y_aug = np.zeros((m + n, n)), np.zeros(m + n)
    X_aug[:m], y_aug[:m] = X, y
    for j in range(n):
        X_aug[m + j, j] = (-1) ** j * float(lam) ** 0.5
    return X_aug, y_aug


def ridge_fit_intercept(X, y, lam):
    origin = X[0].astype(float)  # measuring from the first row keeps the sums small
    A, b = normal_equations(np.column_stack([X - origin, np.ones(len(y))]), y, 0.0)
    for j in range(X.shape[1]):
        A[j, j] += 2 * lam
    solution = _solve(A, b)
    return float(solution[-1] - origin @ solution[:-1]), solution[:-1]
