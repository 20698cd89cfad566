import itertools
import math

import numpy as np


def squared_loss_by_row(y, scores):
    return [0.5 * (a - b) ** 2 for a, b in zip(y, scores)]


def absolute_loss_by_row(y, scores):
    return [a - b if a > b else b - a for a, b in zip(y, scores)]


def hinge_loss_by_row(y, scores):
    for label, score in zip(y, scores):
        yield max(0, 1 - label * score)


def log_loss_by_row(y, scores):
    margins = [label * score for label, score in zip(y, scores)]
    return [-m if m < -30 else math.log(1 + math.exp(-m)) for m in margins]


def loss_plus_penalty(w0, w, X, y, loss, penalty, lam):
    scores = [w0 + sum(a * b for a, b in zip(row, w)) for row in X]
    return sum(loss(list(y), scores)) / len(y) + penalty(list(w)) * lam


def importance_weighted_fit(X, y, importance):
    rows = [np.array([*row, 1.0]) for row in X]
    A = sum(c * np.outer(row, row) for c, row in zip(importance, rows))
    b = sum(c * target * row for c, target, row in zip(importance, y, rows))
    *w, w0 = np.linalg.solve(A, b)
    return w0, w


def least_absolute_fit(X, y):
    fits = []
    for chosen in map(list, itertools.combinations(range(len(y)), X.shape[1] + 1)):
        weights = np.linalg.pinv(np.c_[np.ones(len(chosen)), X[chosen]]) @ y[chosen]
        fits.append((weights[0], weights[1:]))
    return min(fits, key=lambda fit: sum(absolute_loss_by_row(y, fit[0] + X @ fit[1])))
