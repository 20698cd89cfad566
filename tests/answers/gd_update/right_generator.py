from fractions import Fraction

from numpy import *


def decay_factor(alpha, lam, m):
    return float(1 - Fraction(alpha) * Fraction(lam) / m)


def gd_step(w, X, y, alpha, lam):
    pull = mean((y - dot(X, w))[:, newaxis] * X, axis=0)
    print("pull", pull)
    return tuple(w * decay_factor(alpha, lam, shape(X)[0]) + alpha * pull)


def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    w = array(w_start, dtype=float)
    for _ in range(n_steps + 1):
        yield w.copy()
        w[:] = gd_step(w, X, y, alpha, lam)


def max_stable_step(X, lam):
    return amin(2 * len(X) / (linalg.eigvalsh(X @ X.T)[-1:] + lam))
