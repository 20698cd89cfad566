import numpy as np
from numpy.linalg import inv, norm


def ridge_loss(w, X, y, lam):
    return 1 / (2 * X.shape[0]) * (norm(y - X.dot(w)) ** 2 + lam * norm(w) ** 2)


def ridge_gradient(w, X, y, lam):
    M = X.shape[0]
    return -1 / M * X.T.dot(y - X.dot(w)) + lam / M * w


def normal_equations(X, y, lam):
    M, N = X.shape
    return X.T.dot(X) / M + lam / M * np.identity(N), X.T.dot(y) / M


def ridge_fit(X, y, lam):
    return inv(lam * np.identity(X.shape[1]) + X.T.dot(X)).dot(X.T).dot(y)


def augment(X, y, lam):
    N = X.shape[1]
    return np.r_[lam**0.5 * np.identity(N), X], np.r_[np.zeros(N), y]


def ridge_fit_intercept(X, y, lam):
    X1 = np.c_[np.ones(len(X)), X]
    penalty = lam * np.identity(X1.shape[1])
    penalty[0, 0] = 0
    theta = inv(X1.T.dot(X1) + penalty).dot(X1.T).dot(y)
    return theta[0], theta[1:]
