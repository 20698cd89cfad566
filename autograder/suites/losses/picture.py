"""The loss decides how hard one bad row can pull"""

import numpy as np

SIZE = (10.0, 3.3)
GRID = np.linspace(-3, 3, 121)


def compute(learner, rng):
    x = np.linspace(0, 10, 14)
    y = 1 + 0.6 * x + rng.normal(0, 0.35, 14)
    y[-2] -= 11
    fits = {
        "squared": learner.importance_weighted_fit(x[:, None], y, np.ones(14)),
        "absolute": learner.least_absolute_fit(x[:, None], y),
    }
    zeros, ones = np.zeros_like(GRID), np.ones_like(GRID)
    return {
        "x": x,
        "y": y,
        "lines": {name: w0 + x[:, None] @ w for name, (w0, w) in fits.items()},
        "by residual": {
            "squared": learner.squared_loss_by_row(GRID, zeros),
            "absolute": learner.absolute_loss_by_row(GRID, zeros),
        },
        "by margin": {
            "hinge": learner.hinge_loss_by_row(ones, GRID),
            "log": learner.log_loss_by_row(ones, GRID),
        },
    }


def draw(figure, data):
    margins, residuals, fits = figure.subplots(1, 3, width_ratios=[1, 1, 1.4])
    for axes, x, curves, styles in [
        (margins, GRID, data["by margin"], ["C2-.", "C3:"]),
        (residuals, GRID, data["by residual"], ["C1--", "C0-"]),
        (fits, data["x"], data["lines"], ["C1--", "C0-"]),
    ]:
        for (name, curve), style in zip(curves.items(), styles):
            axes.plot(x, curve, style, label=name)
    margins.set(title="For labels", xlabel="margin, y × score", ylabel="loss")
    residuals.set(title="For numbers", xlabel="residual, y − score", ylabel="loss")
    fits.plot(data["x"], data["y"], "ko")
    fits.set(title="Fits with one outlier", xlabel="x", ylabel="y")
    margins.legend(loc="upper right")
    residuals.legend(loc="upper center")
    fits.legend(loc="lower left")
