import math

import numpy as np


def stable_sigmoid(s):
    return np.exp(-np.logaddexp(0.0, -np.asarray(s, float)))


def logistic_objective(w0, w, X, y, lam):
    margins = (y * (X @ w + w0)).tolist()
    costs = [max(-m, 0) + math.log1p(math.exp(-abs(m))) for m in margins]
    return math.fsum(costs + [lam * v * v / 2 for v in w]) / len(y)


def logistic_gradient(w0, w, X, y, lam):
    error = (np.tanh((X @ w + w0) / 2) - y) / 2
    return error.mean(), (error @ X + lam * w) / len(y)


def logistic_fit(X, y, lam):
    # Minimise a fixed quadratic bound again and again, and stop as soon as the statement allows.
    m, n = X.shape
    A = np.c_[X, np.ones(m)]
    step = np.linalg.inv((A.T @ A / 4 + np.diag([lam] * n + [0])) / m)
    theta = np.zeros(n + 1)
    theta[-1] = 2 * math.atanh(np.mean(y))
    while True:
        g0, g = logistic_gradient(theta[-1], theta[:-1], X, y, lam)
        gradient = np.append(g, g0)
        if np.abs(gradient).max() <= 9.9e-5:
            return theta[-1], theta[:-1]
        theta = theta - step @ gradient


def calibration_table(p, y, n_bins):
    bins = [[] for _ in range(n_bins)]
    for chance, label in zip(p.tolist(), y.tolist()):
        bins[sum(chance >= b / n_bins for b in range(1, n_bins))].append((chance, label == 1))
    means = np.array([np.mean(rows, axis=0) if rows else [math.nan] * 2 for rows in bins])
    return np.array([len(rows) for rows in bins], dtype=np.uint32), means[:, 0], means[:, 1]
