import numpy as np


def draw_training_set(h, m, noise_sd, rng):
    noise = noise_sd * rng.standard_normal(m)
    x = 2 * rng.random(m) - 1
    return x, h(x) + noise


def simulate_predictions(draw, fit, x_test, n_sets):
    predictions = np.empty((n_sets, len(x_test)))
    for row in predictions:
        row[:] = fit(*draw())(x_test)
    return predictions


def decompose(predictions, truth, noise_sd):
    centre = predictions.mean(axis=0)
    bias2 = float(np.mean((centre - truth) ** 2))
    variance = float(np.mean((predictions - centre) ** 2))
    return bias2, variance, bias2 + variance + float(noise_sd) ** 2
