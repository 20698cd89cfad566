"""One point at a time, with Box-Muller noise and running moments."""

import math

import numpy as np


def _gauss(rng):
    radius = math.sqrt(-2.0 * math.log(1.0 - rng.random()))
    return radius * math.cos(2.0 * math.pi * rng.random())


def draw_training_set(h, m, noise_sd, rng):
    xs, ys = [], []
    for _ in range(m):
        noise = noise_sd * _gauss(rng)
        point = 1.0 - 2.0 * rng.random()
        xs.append(point)
        ys.append(float(h(np.array([point]))[0]) + noise)
    return np.array(xs), np.array(ys)


def simulate_predictions(draw, fit, x_test, n_sets):
    out = np.full((n_sets, len(x_test)), np.nan)
    for s in range(n_sets):
        predict = fit(*draw())
        for p in range(len(x_test)):
            out[s, p] = predict(x_test[p : p + 1])[0]
    return out


def decompose(predictions, truth, noise_sd):
    biases, spreads = [], []
    for column, target in zip(predictions.T.tolist(), truth.tolist()):
        mean = m2 = 0.0
        for count, value in enumerate(column, 1):
            delta = value - mean
            mean += delta / count
            m2 += delta * (value - mean)
        biases.append((mean - target) ** 2)
        spreads.append(m2 / len(column))
    bias2 = math.fsum(biases) / len(biases)
    variance = math.fsum(spreads) / len(spreads)
    return bias2, variance, bias2 + variance + float(noise_sd) ** 2
