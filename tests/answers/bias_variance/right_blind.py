import numpy as np


def draw_training_set(h, m, noise_sd, rng):
    x = 2 * rng.random(m) - 1
    y = h(x) + noise_sd * rng.standard_normal(m)
    return x, y


def simulate_predictions(draw, fit, x_test, n_sets):
    out = np.empty((n_sets, len(x_test)))
    for i in range(n_sets):
        x, y = draw()
        out[i] = fit(x, y)(x_test)
    return out


def decompose(predictions, truth, noise_sd):
    centre = predictions.mean(axis=0)
    bias2 = np.mean((centre - truth) ** 2)
    variance = np.mean((predictions - centre) ** 2)
    return bias2, variance, bias2 + variance + noise_sd**2
