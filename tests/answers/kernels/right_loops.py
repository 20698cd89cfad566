import math
from statistics import fmean

import numpy as np


def dot(a, b):
    return sum(p * q for p, q in zip(a, b))


def linear_gram(A, B):
    return [[dot(a, b) for b in B] for a in A]


def rbf_gram(A, B, gamma):
    return [[math.exp(-gamma * math.dist(a, b) ** 2) for b in B] for a in A]


def dual_coefficients(K, y, lam):
    system = [[k + lam * (i == j) for j, k in enumerate(row)] for i, row in enumerate(K)]
    return [dot(row, y) for row in np.linalg.pinv(system)]


def wide_ridge_weights(X, y, lam):
    alpha = dual_coefficients(linear_gram(X, X), y, lam)
    return [dot(alpha, column) for column in X.T]


def centre_grams(K_train, K_test):
    means = [fmean(row) for row in K_train]
    return [
        [[k - fmean(row) - mean + fmean(means) for k, mean in zip(row, means)] for row in K]
        for K in (K_train, K_test)
    ]


def kernel_ridge_scores(K_train, K_test, y, lam):
    train, test = centre_grams(K_train, K_test)
    alpha = dual_coefficients(train, [label - fmean(y) for label in y], lam)
    return [fmean(y) + dot(row, alpha) for row in test]
