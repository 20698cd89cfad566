import numpy as np


def linear_gram(A: np.ndarray, B: np.ndarray) -> np.ndarray:
    return np.einsum("pn,mn->pm", A, B)


def rbf_gram(A: np.ndarray, B: np.ndarray, gamma: float) -> np.ndarray:
    sq = (A**2).sum(1)[:, None] - 2 * A @ B.T + (B**2).sum(1)
    return np.exp(-gamma * sq)


def dual_coefficients(K: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    return np.linalg.inv(K + lam * np.identity(len(y))) @ y


def wide_ridge_weights(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    return dual_coefficients(linear_gram(X, X), y, lam) @ X


def centre_grams(K_train: np.ndarray, K_test: np.ndarray) -> tuple[np.ndarray, np.ndarray]:

    M = len(K_train)
    H = np.eye(M) - 1 / M
    return H @ K_train @ H, (K_test - K_train.mean(0)) @ H


def kernel_ridge_scores(
    K_train: np.ndarray, K_test: np.ndarray, y: np.ndarray, lam: float
) -> np.ndarray:
    Kc, Kt = centre_grams(K_train, K_test)
    return np.mean(y) + Kt @ dual_coefficients(Kc, y, lam)
