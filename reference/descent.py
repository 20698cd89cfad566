"""Descent on the ridge loss, from finite differences and closed forms."""

import numpy as np

from .ridge import normal_equations, ridge_gradient


def gd_step(w: np.ndarray, X: np.ndarray, y: np.ndarray, alpha: float, lam: float) -> np.ndarray:
    return w - alpha * ridge_gradient(w, X, y, lam)


def decay_factor(alpha: float, lam: float, m: int) -> float:
    """What one step leaves of a weight of 1, when the data say nothing."""
    return gd_step(np.ones(1), np.zeros((m, 1)), np.zeros(m), alpha, lam)[0]


def gradient_descent(
    w_start: np.ndarray, X: np.ndarray, y: np.ndarray, alpha: float, lam: float, n_steps: int
) -> np.ndarray:
    """A step is linear in (w, 1), so row t comes from the t-th power of one matrix."""
    A, b = normal_equations(X, y, lam)
    step = np.eye(len(b) + 1)
    step[:-1] -= alpha / len(X) * np.column_stack([A, -b])
    start = np.append(w_start, 1.0)
    return np.array([(np.linalg.matrix_power(step, t) @ start)[:-1] for t in range(n_steps + 1)])


def max_stable_step(X: np.ndarray, lam: float) -> float:
    """From the eigenvalues of the Hessian, which is read off the gradient."""
    hessian = normal_equations(X, np.zeros(len(X)), lam)[0] / len(X)
    return 2 / np.linalg.eigvalsh(hessian)[-1]
