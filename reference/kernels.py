"""Gram matrices and kernel ridge regression, without centring the Gram matrix for a fit."""

import math

import numpy as np

from .ridge import ridge_fit


def linear_gram(A: np.ndarray, B: np.ndarray) -> np.ndarray:
    return np.array([[math.fsum(a * b) for b in B] for a in A])


def rbf_gram(A: np.ndarray, B: np.ndarray, gamma: float) -> np.ndarray:
    """As a product of one kernel per feature."""
    return np.exp(-gamma * (A[:, None] - B) ** 2).prod(axis=2)


def dual_coefficients(K: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    eigenvalues, vectors = np.linalg.eigh(K)
    return vectors @ (y @ vectors / (eigenvalues + lam))


def wide_ridge_weights(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    """The primal answer, by a thin SVD."""
    return ridge_fit(X, y, lam)


def centre_grams(K_train: np.ndarray, K_test: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A centred row is a mixture of raw rows, and a Gram matrix is linear on each side."""
    p, m = K_test.shape
    mixtures = np.eye(m + p) - np.outer(np.ones(m + p), np.arange(m + p) < m) / m
    centred = mixtures @ np.vstack([K_train, K_test]) @ mixtures[:m, :m].T
    return centred[:m], centred[m:]


def kernel_ridge_scores(
    K_train: np.ndarray, K_test: np.ndarray, y: np.ndarray, lam: float
) -> np.ndarray:
    """With the intercept as one more unknown, whose equation says that alpha sums to zero."""
    ones = np.ones((len(y), 1))
    system = np.block([[K_train + lam * np.eye(len(y)), ones], [ones.T, 0.0]])
    solution = np.linalg.solve(system, np.append(y, 0))
    return K_test @ solution[:-1] + solution[-1]
