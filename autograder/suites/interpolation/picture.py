"""Test error peaks where the model can only just fit its training rows"""

import numpy as np

ROWS, RUNS, NOISE_SD = 20, 25, 0.4
WIDTHS = [1, 2, 3, 5, 7, 10, 13, 16, 18, 19, 20, 21, 22, 24, 27, 31, 36, 42, 50, 60]
SIZE = (6.8, 4.0)


def compute(learner, rng):
    w = 1 / np.arange(1, WIDTHS[-1] + 1)
    runs = []
    for _ in range(RUNS):
        X = rng.standard_normal((ROWS + 200, len(w)))
        y = X @ w + rng.normal(0, NOISE_SD, len(X))
        runs.append(learner.errors_by_width(X[:ROWS], y[:ROWS], X[ROWS:], y[ROWS:], WIDTHS))
    # At N = M the mean test error is infinite, so the median is the honest summary.
    train, test = np.median(runs, axis=0)
    return {"train": train.round(8), "test": test}


def draw(figure, data):
    axes = figure.subplots()
    axes.plot(WIDTHS, data["train"], "o-", label="training rows", clip_on=False)
    axes.plot(WIDTHS, data["test"], "^--", label="test rows")
    axes.axvline(ROWS, color="0.45", linestyle=":", label=f"N = M = {ROWS}")
    axes.set(xlabel="features, N", ylabel=f"median MSE of {RUNS} runs", ylim=(0, None))
    axes.legend()
