import math

import numpy as np


def _along(w, X, y, lam):
    z = X @ np.asarray(w, float)
    low, high = z[y < 0], z[y > 0]
    variance = (len(low) * low.var() + len(high) * high.var()) / (len(y) - 2)
    return low.mean(), high.mean(), variance + lam * np.dot(w, w)


def pooled_covariance(X, y):
    # A class's scatter is the sum over its pairs of rows, divided by its size.
    scatter = 0
    for label in (1, -1):
        rows = X[y == label].astype(float)
        scatter = scatter + sum((rows - r).T @ (rows - r) for r in rows) / (2 * len(rows))
    return scatter / (len(y) - 2)


def fisher_ratio(w, X, y, lam):
    low, high, variance = _along(w, X, y, lam)
    return (low - high) ** 2 / variance


def lda_direction(X, y, lam):
    # Whiten, and take the leading eigenvector of the between-class scatter.
    values, vectors = np.linalg.eigh(pooled_covariance(X, y))
    whiten = vectors / np.sqrt(values + lam)
    gap = (X[y < 0].mean(0) - X[y > 0].mean(0)) @ whiten
    w = whiten @ np.linalg.eigh(np.outer(gap, gap))[1][:, -1]
    return w / np.linalg.norm(w)


def lda_threshold(w, X, y, lam):
    low, high, variance = _along(w, X, y, lam)
    log_odds = 2 * math.atanh(np.mean(y))
    at_low = log_odds - (high - low) ** 2 / (2 * variance)
    at_high = log_odds + (high - low) ** 2 / (2 * variance)
    return low + (high - low) * at_low / (at_low - at_high)


def lda_predict(X, y, X_test, lam):
    w = lda_direction(X, y, lam)
    low, high, variance = _along(w, X, y, lam)
    z = X_test @ w
    minus = math.log(np.sum(y < 0)) - (z - low) ** 2 / (2 * variance)
    plus = math.log(np.sum(y > 0)) - (z - high) ** 2 / (2 * variance)
    return 2 * (plus > minus) - 1
