import numpy as np


def vandermonde(x, degree):
    X = np.ones((len(x), degree + 1))
    for j in range(1, degree + 1):
        X[:, j] = X[:, j - 1] * x
    return X


def fit_polynomial(x, y, degree):
    X = vandermonde(x, degree)
    print("fitting", X.shape)
    return np.linalg.inv(X.T.dot(X)).dot(X.T).dot(y)


def predict_polynomial(w, x):
    return sum(weight * np.float_power(x, j) for j, weight in enumerate(w))
