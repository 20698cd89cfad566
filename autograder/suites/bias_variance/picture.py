"""As the degree grows, bias gives way to variance"""

import itertools
from functools import partial

import numpy as np

DEGREES, SETS, ROWS, NOISE_SD = list(range(11)), 50, 16, 0.4


def h(x):
    return np.sin(2.8 * x + 0.6)


def fit_at(degree):
    return lambda x, y: partial(np.polyval, np.polyfit(x, y, degree))


def compute(learner, rng):
    # Drawn here, since a right draw_training_set may use its generator in any order.
    xs = np.linspace(-1, 1, ROWS) + rng.uniform(-0.07, 0.07, (SETS, ROWS))
    ys = h(xs) + NOISE_SD * rng.standard_normal(xs.shape)
    x_test = np.linspace(-1, 1, 50)
    targets = h(x_test) + NOISE_SD * rng.standard_normal((SETS, 50))
    parts, measured = [], []
    for degree in DEGREES:
        draw = itertools.cycle(zip(xs, ys)).__next__
        predictions = learner.simulate_predictions(draw, fit_at(degree), x_test, SETS)
        parts.append(learner.decompose(predictions, h(x_test), NOISE_SD))
        measured.append(np.mean((predictions - targets) ** 2))
    return {"parts": np.array(parts, float).reshape(-1, 3).T, "measured": np.array(measured)}


def draw(figure, data):
    axes = figure.subplots()
    for part, style, label in zip(
        data["parts"], ["s--", "^-.", "-"], ["bias²", "variance", "expected MSE"]
    ):
        axes.plot(DEGREES, part, style, label=label)
    axes.plot(DEGREES, data["measured"], "ko", fillstyle="none", markersize=7, label="measured MSE")
    axes.axhline(NOISE_SD**2, color="0.45", linestyle=":", label="noise")
    axes.set(xlabel="degree", ylabel="squared error", xticks=DEGREES)
    axes.legend(loc="upper center")
