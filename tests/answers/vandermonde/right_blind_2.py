import numpy as np


def vandermonde(x, degree):
    X = np.ones((len(x), degree + 1))
    for j in range(1, degree + 1):
        X[:, j] = X[:, j - 1] * x
    return X


def fit_polynomial(x, y, degree):
    Q, R = np.linalg.qr(vandermonde(x, degree))
    return np.linalg.solve(R, Q.T @ y)


def predict_polynomial(w, x):
    y_hat = np.zeros(len(x))
    for weight in w[::-1]:
        y_hat = y_hat * x + weight
    return y_hat
