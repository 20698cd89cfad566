"""Validated inputs, per-sample gradients, and a warning for a step that is too long."""

from itertools import accumulate

import numpy as np


def _floats(*arrays):
    return [np.array(a, dtype=np.float64) for a in arrays]


def decay_factor(alpha, lam, m):
    assert alpha > 0 and lam >= 0 and m >= 1
    return float(1 - alpha * (lam / m))


def gd_step(w, X, y, alpha, lam):
    w, X, y = _floats(w, X, y)
    assert X.shape == (y.size, w.size), "shapes do not agree"
    per_sample = (y - np.einsum("ij,j->i", X, w))[:, None] * X
    w *= decay_factor(alpha, lam, y.size)
    w += alpha * per_sample.mean(axis=0)
    return w


def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    assert n_steps >= 0
    if np.any(X) and alpha > max_stable_step(X, lam):
        print("note: this step is too long to converge")
    (start,) = _floats(w_start)
    with np.errstate(over="ignore", invalid="ignore"):
        walk = accumulate(range(n_steps), lambda w, _: gd_step(w, X, y, alpha, lam), initial=start)
        return np.stack(list(walk))


def max_stable_step(X, lam):
    (X,) = _floats(X)
    assert X.any()
    top = np.linalg.svd(X / np.sqrt(len(X)), compute_uv=False)[0]
    return float(2 / (top * top + lam / len(X)))


_X, _y = np.array([[1.0], [2.0]]), np.array([3.0, 1.0])
assert np.allclose(gradient_descent(np.zeros(1), _X, _y, 0.125, 3.0, 60)[-1], 0.625)
print("converges on the example")
