from collections.abc import Callable

import numpy as np


def svm_margin_width(w: np.ndarray) -> float:
    return 2 / np.sqrt(w @ w)


def svm_slack(w0: float, w: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.clip(1 - y * (X @ w + w0), 0, None)


def svm_objective(w0: float, w: np.ndarray, X: np.ndarray, y: np.ndarray, C: float) -> float:
    return 0.5 * np.dot(w, w) + C * svm_slack(w0, w, X, y).sum()


def svm_support_mask(
    w0: float, w: np.ndarray, X: np.ndarray, y: np.ndarray, tol: float
) -> np.ndarray:
    return y * (X @ w + w0) <= 1 + tol


def svm_fit(X: np.ndarray, y: np.ndarray, C: float) -> tuple[float, np.ndarray]:
    A = np.column_stack([np.ones(len(X)), X])
    R = np.diag([0.0] + [1.0] * X.shape[1])
    b = np.zeros(A.shape[1])
    for _ in range(300):
        d = np.maximum(np.abs(y - A @ b), 1e-6)
        W = np.diag(C / (2 * d))
        b = np.linalg.inv(A.T @ W @ A + R) @ A.T @ W @ (y * (1 + d))
    return b[0], b[1:]


def svm_choose_c(
    fit: Callable, X: np.ndarray, y: np.ndarray, subjects: np.ndarray, candidates: list[float]
) -> tuple[np.ndarray, float]:
    errors = []
    for C in candidates:
        n = 0
        for s in set(subjects.tolist()):
            out = subjects == s
            w0, w = fit(X[~out], y[~out], C)
            n += np.count_nonzero(np.where(X[out] @ w + w0 >= 0, 1, -1) != y[out])
        errors.append(n)
    return np.array(errors), min(zip(errors, candidates))[1]
