"""A polynomial class of my own, fitted by modified Gram-Schmidt."""

import numpy as np


class Polynomial:
    def __init__(self, weights):
        self.weights = np.array(weights, dtype=np.float64)

    def polyval(self, x):
        """Split into even and odd powers: p(x) = even(x²) + x·odd(x²)."""
        if len(self.weights) == 1:
            return np.full(x.shape, self.weights[0])
        even, odd = Polynomial(self.weights[::2]), Polynomial(self.weights[1::2])
        return even.polyval(x * x) + x * odd.polyval(x * x)


def vandermonde(x, degree):
    if degree < 0:
        raise ValueError("degree must be 0 or more")
    vander = np.float_power.outer(np.asarray(x, dtype=np.float64), np.arange(degree + 1))
    return vander


def fit_polynomial(x, y, degree):
    n = degree + 1
    work = np.column_stack([vandermonde(x, degree), y])
    R = np.zeros((n, n + 1))
    for j in range(n):
        R[j, j] = np.linalg.norm(work[:, j])
        q = work[:, j] / R[j, j]
        R[j, j + 1 :] = q @ work[:, j + 1 :]
        work[:, j + 1 :] -= np.outer(q, R[j, j + 1 :])
    return np.linalg.solve(R[:, :n], R[:, n])


def predict_polynomial(w, x):
    return Polynomial(w).polyval(np.array(x, dtype=np.float64))


if __name__ == "__main__":
    print(predict_polynomial(np.array([1, 0, 2]), np.array([3, -1])))
