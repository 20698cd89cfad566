"""Training error only falls with the degree, while test error turns back up"""

import numpy as np

DEGREES, SHOWN, NOISE_SD = list(range(12)), [1, 3, 6, 10], 0.3
SIZE = (9.0, 5.6)


def h(x):
    return np.sin(3 * x)


def compute(learner, rng):
    x, x_test = np.linspace(-1, 1, 14) + rng.uniform(-0.07, 0.07, 14), rng.uniform(-1, 1, 300)
    x = x.clip(-1, 1)
    y, y_test = (h(each) + rng.normal(0, NOISE_SD, len(each)) for each in (x, x_test))
    grid = np.linspace(-1, 1, 200)
    train, test = learner.errors_by_degree(x, y, x_test, y_test, DEGREES)
    return {
        "points": (x, y),
        "grid": grid,
        "curves": learner.fitted_curves(x, y, SHOWN, grid),
        "errors": (train, test),
        "largest": learner.largest_weights(x, y, DEGREES),
        "best": int(learner.best_degree(DEGREES, test)),
        "verdicts": [learner.fit_verdict(train[d], test[d], NOISE_SD**2, 0.08) for d in SHOWN],
    }


def draw(figure, data):
    top, bottom = figure.subfigures(2, 1, height_ratios=[2, 3])
    fits = top.subplots(1, len(SHOWN), sharey=True)
    for axes, degree, curve, verdict in zip(fits, SHOWN, data["curves"], data["verdicts"]):
        axes.plot(data["grid"], h(data["grid"]), ":", color="0.45")
        axes.plot(data["grid"], curve, color="C2")
        axes.plot(*data["points"], "o", color="C0")
        axes.set(title=f"degree {degree}: {verdict}", xlabel="x", ylim=(-2, 2))
    fits[0].set_ylabel("y (dotted: the truth)")
    errors, weights = bottom.subplots(1, 2, width_ratios=[3, 2])
    errors.plot(DEGREES, data["errors"][0], "o-", label="training rows")
    errors.plot(DEGREES, data["errors"][1], "^--", label="test rows")
    errors.axhline(NOISE_SD**2, color="0.45", linestyle=":", label="noise variance")
    errors.plot(data["best"], min(data["errors"][1]), "ko", fillstyle="none", ms=11, label="best")
    errors.set(xlabel="degree", ylabel="MSE", yscale="log", xticks=DEGREES)
    errors.legend(loc="lower left", ncols=2)
    weights.plot(DEGREES, data["largest"], "s-", color="C3")
    weights.set(xlabel="degree", ylabel="largest weight", yscale="log")
