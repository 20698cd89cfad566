import numpy as np


def whitening_matrix(X, k):
    mean = X.mean(0)
    Xc = X - mean
    vals, vecs = np.linalg.eigh(Xc.T @ Xc / len(X))
    return mean, vecs[:, -k:] / np.sqrt(vals[-k:])


def non_gaussianity(S):
    return (np.log(np.cosh(S)).mean(axis=0) - 0.3746) ** 2


def nearest_orthogonal(A):
    U, _, Vt = np.linalg.svd(A)
    return U @ Vt


def fastica_step(Z, W):
    G = np.tanh(Z @ W)
    new = Z.T @ G / len(Z) - W * (1 - G**2).mean(axis=0)
    return nearest_orthogonal(new)


def fastica(Z, W_start):
    W = W_start
    for _ in range(100):
        new = fastica_step(Z, W)
        done = np.abs(np.abs(np.diag(new.T @ W)) - 1).max() < 1e-6
        W = new
        if done:
            break
    return W
