"""Noise first, all the sets before any fit, and the variance from pairwise differences."""

import numpy as np


def draw_training_set(h, m, noise_sd, rng):
    assert isinstance(rng, np.random.Generator), "rng must be a Generator"
    assert noise_sd >= 0
    noise = rng.standard_normal(m) * noise_sd if noise_sd > 0 else np.zeros(m)
    x = rng.random(m) * rng.choice([-1.0, 1.0], size=m)
    return x, noise + h(x.copy())


def simulate_predictions(draw, fit, x_test, n_sets):
    assert callable(draw) and callable(fit) and np.ndim(x_test) == 1
    sets = [tuple(np.copy(part) for part in draw()) for _ in range(n_sets)]
    models = [fit(x, y) for x, y in sets]
    columns = np.empty((len(x_test), n_sets))
    for s in reversed(range(n_sets)):
        columns[:, s] = models[s](np.copy(x_test))
    return columns.T


def decompose(predictions, truth, noise_sd):
    errors = np.array(predictions, dtype=float) - np.array(truth, dtype=float)
    n, p = errors.shape
    assert np.shape(truth) == (p,)
    variance = sum(np.square(errors - row).sum() for row in errors) / (2 * n * n * p)
    bias = errors.sum(axis=0) / n
    return float(bias @ bias / p), float(variance), float(np.mean(errors**2) + noise_sd**2)


_demo = decompose(np.array([[1, 5], [3, 5]]), np.array([2, 1]), 3.0)
assert np.allclose(_demo, (8.0, 0.5, 17.5))
print("self-test passed:", _demo)
