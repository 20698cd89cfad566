from itertools import combinations

import numpy as np


def whitening_matrix(X, k):
    centred = X - X.mean(0)
    axes = np.linalg.svd(centred)[2][:k].T
    return X.mean(0), -axes / (centred @ axes).std(0)


def non_gaussianity(S):
    return np.square(np.log(np.cosh(S)).mean(0) - 0.3746)


def nearest_orthogonal(A):
    values, vectors = np.linalg.eigh(A @ A.T)
    return vectors @ np.diag(1 / np.sqrt(values)) @ vectors.T @ A


def fastica_step(Z, W):
    g = np.tanh(W.T @ Z.T)
    return nearest_orthogonal(g @ Z / len(Z) - np.diag((1 - g**2).mean(1)) @ W.T).T


def fastica(Z, W_start):
    W = np.eye(len(W_start))
    angles = np.linspace(-np.pi / 4, np.pi / 4, 201)
    for _ in range(4):
        for i, j in combinations(range(len(W)), 2):
            first = np.outer(W[:, i], np.cos(angles)) + np.outer(W[:, j], np.sin(angles))
            second = np.outer(W[:, j], np.cos(angles)) - np.outer(W[:, i], np.sin(angles))
            best = np.argmax(non_gaussianity(Z @ first) + non_gaussianity(Z @ second))
            W[:, i], W[:, j] = first[:, best], second[:, best]
    return W
