"""The linear support vector machine, fitted through its dual by an interior-point method."""

import math
from collections.abc import Callable

import numpy as np


def svm_margin_width(w: np.ndarray) -> float:
    """Between the points nearest the origin at which x·w is −1 and +1."""
    nearest = np.linalg.pinv(w[None, :].astype(float))[:, 0]
    return math.dist(nearest, -nearest)


def svm_slack(w0: float, w: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    scores = X @ w + w0
    return np.where(y > 0, 1 - np.minimum(scores, 1), np.maximum(scores, -1) + 1)


def svm_objective(w0: float, w: np.ndarray, X: np.ndarray, y: np.ndarray, C: float) -> float:
    """As a multiple of the mean hinge loss with a ridge penalty."""
    return C * len(y) * (svm_slack(w0, w, X, y).mean() + np.sum(w**2) / (2 * C * len(y)))


def svm_support_mask(
    w0: float, w: np.ndarray, X: np.ndarray, y: np.ndarray, tol: float
) -> np.ndarray:
    return (svm_slack(w0, w, X, y) > 0) | (np.abs(X @ w + w0 - y) <= tol)


def svm_dual(X: np.ndarray, y: np.ndarray, C: float) -> tuple[float, np.ndarray]:
    """(w0, alpha), where alpha maximises sum(alpha) − ‖Xᵀ(alpha·y)‖² / 2.

    It is held to 0 ≤ alpha ≤ C and alpha·y = 0, and w0 is the multiplier of that equation.
    """
    m = len(y)
    signed = y[:, None] * X.astype(float)
    Q = signed @ signed.T
    system = np.block([[Q, y[:, None]], [y, 0.0]])
    # Each row has two distances to a bound, alpha and C − alpha, and a multiplier for each.
    room, price, w0 = np.full((2, m), C / 2), np.ones((2, m)), 0.0
    for _ in range(60):
        gap = np.mean(room * price)
        if gap < 1e-11 * C:
            break
        pull = 0.1 * gap / room
        system[range(m), range(m)] = Q.diagonal() + (price / room).sum(axis=0)
        residual = np.append(1 - Q @ room[0] - w0 * y + pull[0] - pull[1], -y @ room[0])
        step = np.linalg.solve(system, residual)
        room_step = np.array([step[:m], -step[:m]])
        price_step = pull - price - price * room_step / room
        length = 1 / max(1, -1.02 * (room_step / room).min(), -1.02 * (price_step / price).min())
        room, price = room + length * room_step, price + length * price_step
        w0 += length * step[m]
    return w0, room[0]


def svm_fit(X: np.ndarray, y: np.ndarray, C: float) -> tuple[float, np.ndarray]:
    w0, alpha = svm_dual(X, y, C)
    return w0, (alpha * y) @ X


def svm_certificate(X: np.ndarray, y: np.ndarray, C: float) -> tuple[float, np.ndarray, np.ndarray]:
    """(least, best_w, planes), by which a fit is judged without the formula of the objective.

    The objective of any (w0, w) exceeds `least` by the duality gap, which is ‖w − best_w‖² / 2
    plus, for each row, the larger of its two entries in `planes @ [1, w0, *w]`.
    """
    _, alpha = svm_dual(X, y, C)
    best_w = (alpha * y) @ X
    shortfall = np.column_stack([np.ones(len(y)), -y, -y[:, None] * X])
    planes = np.array([-alpha, C - alpha])[:, :, None] * shortfall
    return alpha.sum() - best_w @ best_w / 2, best_w, planes


def svm_choose_c(
    fit: Callable, X: np.ndarray, y: np.ndarray, subjects: np.ndarray, candidates: list[float]
) -> tuple[np.ndarray, float]:
    def count(C: float) -> int:
        models = {s: fit(X[subjects != s], y[subjects != s], C) for s in set(subjects.tolist())}
        rows = zip(X, y, (models[s] for s in subjects))
        return sum(int((x @ w + w0 < 0) != (label < 0)) for x, label, (w0, w) in rows)

    errors = [count(C) for C in candidates]
    return np.array(errors), min(zip(errors, candidates))[1]
