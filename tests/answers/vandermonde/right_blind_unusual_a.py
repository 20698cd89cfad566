"""Exact rational arithmetic, rounded once at the end."""

from fractions import Fraction

import numpy as np


def _exact(values):
    return [Fraction(v) for v in np.asarray(values).tolist()]


def vandermonde(x, degree):
    rows = [[float(v**j) for j in range(degree + 1)] for v in _exact(x)]
    return np.array(rows, dtype=np.float64).reshape(len(x), degree + 1)


def fit_polynomial(x, y, degree):
    xs, ys, n = _exact(x), _exact(y), int(degree) + 1
    moments = [sum(v**p for v in xs) for p in range(2 * n - 1)]
    T = [moments[i : i + n] + [sum(t * v**i for v, t in zip(xs, ys))] for i in range(n)]
    for j in range(n):  # positive definite, so no pivot is ever 0
        T[j] = [entry / T[j][j] for entry in T[j]]
        for i in range(n):
            if i != j:
                T[i] = [a - T[i][j] * b for a, b in zip(T[i], T[j])]
    return np.array([float(row[-1]) for row in T])


def predict_polynomial(w, x):
    weights = _exact(w)
    return np.array([float(sum(c * v**j for j, c in enumerate(weights))) for v in _exact(x)])
