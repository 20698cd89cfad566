import numpy as np


def ridge_loss(w, X, y, lam):
    X, w, y = np.matrix(X), np.matrix(w).T, np.matrix(y).T
    return ((y - X * w).T * (y - X * w) + lam * w.T * w) / (2 * len(y))


def ridge_gradient(w, X, y, lam):
    X, w, y = np.matrix(X), np.matrix(w).T, np.matrix(y).T
    return (X.T * X * w - X.T * y + lam * w) / len(y)


def normal_equations(X, y, lam):
    X, y = np.matrix(X), np.matrix(y).T
    return -2 * (X.T * X + lam * np.eye(X.shape[1])), -2 * X.T * y


def ridge_fit(X, y, lam):
    A, b = normal_equations(X, y, lam)
    return A.I * b


def augment(X, y, lam):
    n = X.shape[1]
    X_aug = np.bmat([[X], [-np.sqrt(lam) * np.eye(n)]])
    return X_aug, np.matrix(np.append(y, np.zeros(n))).T


def ridge_fit_intercept(X, y, lam):
    centring = np.matrix(np.eye(len(y)) - 1 / len(y))
    w = ridge_fit(centring * X, y, lam)
    return y.mean() - np.matrix(X).mean(axis=0) * w, w
