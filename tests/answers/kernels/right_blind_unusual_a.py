import numpy as np


def linear_gram(A, B):
    return np.inner(np.asarray(B, float), np.asarray(A, float)).T


def rbf_gram(A, B, gamma):
    B = np.asarray(B, float)
    K = np.empty((len(A), len(B)), order="F")
    for i, a in enumerate(A):
        K[i] = np.exp(-(np.linalg.norm(np.sqrt(gamma) * (B - a), axis=1) ** 2))
    return K


def dual_coefficients(K, y, lam):
    values, vectors = np.linalg.eigh(np.asarray(K, float))
    return (vectors / (values + lam)) @ (y @ vectors)


def wide_ridge_weights(X, y, lam):
    V, s, Ut = np.linalg.svd(np.asarray(X, float).T, full_matrices=False)
    return V @ (s / (s * s + lam) * (Ut @ y))


def centre_grams(K_train, K_test):
    m = len(K_train)
    H = np.identity(m) - 1 / m
    both = (np.vstack([K_train, K_test]) - np.average(K_train, axis=0)) @ H
    return both[:m], both[m:]


def kernel_ridge_scores(K_train, K_test, y, lam):
    # The intercept is one more unknown, and the coefficients must sum to 0.
    m = len(y)
    system = np.ones((m + 1, m + 1))
    system[0, 0] = 0
    system[1:, 1:] = K_train + np.diag([lam] * m)
    solution = np.linalg.solve(system, np.r_[0.0, y])
    return solution[0] + K_test @ solution[1:]
