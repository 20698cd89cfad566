import numpy as np


def vandermonde(x, degree):
    X = np.ones((len(x), degree + 1))
    for j in range(1, degree + 1):
        X[:, j] = X[:, j - 1] * x
    return X


def fit_polynomial(x, y, degree):
    X = vandermonde(x, degree)
    lengths = np.linalg.norm(X, axis=0)
    w = np.linalg.lstsq(X / lengths, y, rcond=None)[0]
    return w / lengths


def predict_polynomial(w, x):
    total = np.zeros(len(x))
    for weight in w[::-1]:
        total = total * x + weight
    return total
