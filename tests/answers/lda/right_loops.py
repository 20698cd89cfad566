import math

import numpy as np


def class_mean(X, y, label):
    rows = [row for row, other in zip(X, y) if other == label]
    return sum(rows) / len(rows)


def pooled_covariance(X, y):
    S = [[0.0] * len(X[0]) for _ in X[0]]
    for row, label in zip(X, y):
        deviation = row - class_mean(X, y, label)
        for j, a in enumerate(deviation):
            for k, b in enumerate(deviation):
                S[j][k] += a * b / (len(y) - 2)
    return S


def along(w, X, y, lam):
    z = [sum(row * w) for row in X]
    means = {label: class_mean(z, y, label) for label in (-1, 1)}
    variance = sum((value - means[label]) ** 2 for value, label in zip(z, y)) / (len(y) - 2)
    return means[-1], means[1], variance + lam * sum(w * w)


def fisher_ratio(w, X, y, lam):
    a, b, variance = along(w, X, y, lam)
    return (a - b) ** 2 / variance


def lda_direction(X, y, lam):
    C = np.array(pooled_covariance(X, y)) + np.diag([lam] * len(X[0]))
    return np.linalg.pinv(C) @ (class_mean(X, y, -1) - class_mean(X, y, 1))


def lda_threshold(w, X, y, lam):
    a, b, variance = along(w, X, y, lam)
    return (a + b) / 2 + variance * math.log(list(y).count(1) / list(y).count(-1)) / (a - b)


def lda_predict(X, y, X_test, lam):
    w = lda_direction(X, y, lam)
    return np.sign(lda_threshold(w, X, y, lam) - X_test @ w)
