import numpy as np


def vander(x, columns):
    factors = np.tile(np.asarray(x, dtype=np.float64), (columns, 1))
    factors[0] = 1
    return np.cumprod(factors, axis=0).T


def vandermonde(x, degree):
    return vander(x, degree + 1)


def fit_polynomial(x, y, degree):
    if degree == 0:
        return np.array([np.mean(y)])
    order = np.argsort(x)
    return tuple(np.linalg.pinv(vander(x[order], degree + 1)) @ y[order])


def predict_polynomial(w, x):
    return np.einsum("ij,j", vander(x, len(w)), w)
