"""Random inputs for the exercises that build on ridge regression."""

import numpy as np


def features(lab, rows, columns):
    """Uncentred and correlated, with singular values in [1.5, 3] and one in [5, 7]."""
    rank = min(rows, columns)
    sizes = np.append(lab.rng.uniform(5, 7), lab.rng.uniform(1.5, 3, rank - 1))
    return _rotation(lab, rows)[:, :rank] * sizes @ _rotation(lab, columns)[:rank]


def _rotation(lab, size):
    """Cayley's transform. Unlike QR, it has no signs that could differ between machines."""
    square = lab.rng.normal(size=(size, size))
    skew = square - square.T
    return np.linalg.solve(np.eye(size) + skew, np.eye(size) - skew)


def weights(lab, columns):
    """Of both signs, and far from 0."""
    return lab.rng.uniform(2, 4, columns) * (-1) ** np.arange(columns)


def regression(lab, rows, columns):
    """(w, X, y), where w is far from the best weights."""
    return weights(lab, columns), features(lab, rows, columns), lab.rng.normal(3, 2, rows)


def whole_regression(lab, rows, columns):
    """(w, X, y) as integers."""
    w, X = lab.rng.integers(2, 9, columns), lab.rng.integers(1, 6, (rows, columns))
    return w, X, lab.rng.integers(-9, 10, rows)
