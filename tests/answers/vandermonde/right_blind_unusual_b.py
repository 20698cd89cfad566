"""Running products, QR with back substitution, and Horner's rule. No np.vander or np.polyfit."""

import numpy as np


def vandermonde(x, degree):
    assert np.ndim(x) == 1, "x must be a vector"
    assert degree >= 0
    factors = np.ones((degree + 1, len(x)))
    factors[1:] = x
    return np.multiply.accumulate(factors, axis=0).T


def fit_polynomial(x, y, degree):
    assert np.shape(x) == np.shape(y)
    assert len(np.unique(x)) > degree, "too few different x"
    order = np.argsort(x)[::-1]
    Q, R = np.linalg.qr(vandermonde(x[order], degree))
    rhs = y[order].astype(float) @ Q
    w = np.zeros(degree + 1)
    for j in range(degree, -1, -1):
        w[j] = (rhs[j] - R[j] @ w) / R[j, j]
    return w


def predict_polynomial(w, x):
    total = np.zeros(len(x))
    for weight in w[::-1]:
        total *= x
        total += weight
    return total


_x = np.arange(5)
assert np.allclose(fit_polynomial(_x, 1 + 2 * _x**2, 2), [1, 0, 2])
print("recovered the parabola")
