import numpy as np


def _floats(*arrays):
    return [np.asarray(a, dtype=float) for a in arrays]


def ridge_loss(w, X, y, lam):
    w, X, y = _floats(w, X, y)
    residual = y - X @ w
    return float((residual @ residual + lam * (w @ w)) / (2 * len(y)))


def ridge_gradient(w, X, y, lam):
    w, X, y = _floats(w, X, y)
    return (X.T @ (X @ w - y) + lam * w) / len(y)


def normal_equations(X, y, lam):
    X, y = _floats(X, y)
    return X.T @ X + lam * np.eye(X.shape[1]), X.T @ y


def ridge_fit(X, y, lam):
    return np.linalg.lstsq(*augment(X, y, lam), rcond=None)[0]


def augment(X, y, lam):
    n = X.shape[1]
    return np.vstack([X, np.sqrt(lam) * np.eye(n)]), np.concatenate([y, np.zeros(n)])


def ridge_fit_intercept(X, y, lam):
    x_bar, y_bar = X.mean(axis=0), y.mean()
    w = ridge_fit(X - x_bar, y - y_bar, lam)
    return float(y_bar - x_bar @ w), w
