import statistics

import numpy as np


def draw_training_set(h, m, noise_sd, rng):
    x = rng.choice([-1, 1], m) * rng.random(m)
    return np.array([x, rng.normal(loc=h(x), scale=noise_sd)])


def simulate_predictions(draw, fit, x_test, n_sets):
    trial = fit(*draw())(x_test)
    out = np.zeros((n_sets, len(trial)))
    for row in out:
        x, y = draw()
        order = np.argsort(x)
        row[:] = fit(x[order], y[order])(x_test)
    return out


def decompose(predictions, truth, noise_sd):
    columns = predictions.T.tolist()
    bias2 = statistics.fmean((statistics.fmean(c) - t) ** 2 for c, t in zip(columns, truth))
    variance = statistics.fmean(map(statistics.pvariance, columns))
    return bias2, variance, noise_sd**2 + variance + bias2
