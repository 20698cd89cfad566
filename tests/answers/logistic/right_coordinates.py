import numpy as np


def stable_sigmoid(s):
    return 1 / (1 + np.exp(-np.clip(s, -30, 30)))


def logistic_objective(w0, w, X, y, lam):
    s = X.dot(w) + w0
    return np.mean(np.logaddexp(0, s) - (y > 0) * s) + 0.5 * lam / len(y) * np.sum(w**2)


def logistic_gradient(w0, w, X, y, lam):
    r = y / (1 + np.exp(y * (X.dot(w) + w0)))
    return -np.mean(r), lam / len(y) * w - np.mean(r[:, None] * X, axis=0)


def logistic_fit(X, y, lam):
    w0, w = 1.0, np.ones(X.shape[1])
    for _ in range(500):
        w0 -= 4 * logistic_gradient(w0, w, X, y, lam)[0]
        for j in range(len(w)):
            bound = np.mean(X[:, j] ** 2) / 4 + lam / len(y)
            w[j] -= logistic_gradient(w0, w, X, y, lam)[1][j] / bound
        if np.abs(np.append(*logistic_gradient(w0, w, X, y, lam))).max() <= 1e-4:
            break
    return np.array([w0]), w


def calibration_table(p, y, n_bins):
    bins = np.digitize(p, np.linspace(0, 1, n_bins + 1)[1:-1])
    masks = [bins == k for k in range(n_bins)]
    return np.array([[m.sum(), p[m].mean(), (y[m] > 0).mean()] for m in masks]).T
