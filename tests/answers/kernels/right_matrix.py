import numpy as np


def linear_gram(A, B):
    return np.matrix(A) * np.matrix(B).T


def rbf_gram(A, B, gamma):
    return np.exp(-gamma * ((A**2).sum(1)[:, None] + (B**2).sum(1) - 2 * A.dot(B.T)))


def dual_coefficients(K, y, lam):
    return np.matrix(K + lam * np.identity(len(y))).I * np.matrix(y).T


def wide_ridge_weights(X, y, lam):
    return np.matrix(X).T * dual_coefficients(linear_gram(X, X), y, lam)


def centre_grams(K_train, K_test):
    P, M = K_test.shape
    H = np.matrix(np.eye(M) - 1 / M)
    return H * K_train * H, (K_test - np.ones((P, M)) @ K_train / M) * H


def kernel_ridge_scores(K_train, K_test, y, lam):
    train, test = centre_grams(K_train, K_test)
    return test * dual_coefficients(train, y, lam) + np.mean(y)
