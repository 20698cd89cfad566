"""A larger penalty trades wiggles for a flatter fit"""

import numpy as np

PENALTIES = [1e-7, 0.01, 30.0]


def powers(x):
    return np.vander(x, 10)[:, :-1]


def compute(learner, rng):
    x = np.linspace(-1, 1, 12) + rng.uniform(-0.05, 0.05, 12)
    y = 2 + np.sin(3 * x) + rng.normal(0, 0.3, 12)
    grid = np.linspace(x.min(), x.max(), 200)
    fits = [learner.ridge_fit_intercept(powers(x), y, lam) for lam in PENALTIES]
    return {"x": x, "y": y, "grid": grid, "curves": [w0 + powers(grid) @ w for w0, w in fits]}


def draw(figure, data):
    axes = figure.subplots()
    for lam, curve, style in zip(PENALTIES, data["curves"], [":", "-", "--"]):
        axes.plot(data["grid"], curve, style, label=f"λ = {lam:g}")
    axes.plot(data["x"], data["y"], "ko", label="training rows")
    axes.set(xlabel="x", ylabel="y, fitted at degree 9", ylim=(0, 4))
    axes.legend()
