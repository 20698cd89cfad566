"""Helper classes; y is drawn directly around h(x)."""

from typing import NamedTuple

import numpy as np


class TrainingSet(NamedTuple):
    x: np.ndarray
    y: np.ndarray


class Experiment:
    def __init__(self, draw, fit, x_test):
        self.draw, self.fit, self.x_test = draw, fit, x_test

    def run(self, times):
        for _ in range(times):
            x, y = self.draw()
            predict = self.fit(x, y)
            yield from predict(self.x_test)


def draw_training_set(h, m, noise_sd, rng):
    if noise_sd < 0:
        raise ValueError("noise_sd must not be negative")
    x = 2 * rng.beta(1, 1, size=m) - 1  # Beta(1, 1) is the uniform distribution
    return TrainingSet(x, rng.normal(loc=h(x), scale=noise_sd))


def simulate_predictions(draw, fit, x_test, n_sets):
    flat = np.fromiter(Experiment(draw, fit, x_test).run(n_sets), dtype=float)
    return flat.reshape(n_sets, len(x_test))


def decompose(predictions, truth, noise_sd):
    table = predictions.astype(np.float64)
    centre = np.average(table, axis=0)
    table -= centre
    variance = np.einsum("sp,sp->", table, table) / table.size
    bias2 = np.average(np.square(truth - centre))
    return tuple(np.array([bias2, variance, noise_sd * noise_sd + variance + bias2]).tolist())


if __name__ == "__main__":
    print(draw_training_set(np.sin, 4, 0.1, np.random.default_rng(1)))
