"""More data closes the gap, but cannot lower the level where the curves meet"""

from functools import partial

import numpy as np

SIZES, RUNS, POOL, NOISE_SD, TARGET = [20, 28, 40, 56, 80], 50, 2000, 0.3, 0.09
DEGREES = {"Simple: degree 1": 1, "Complex: degree 5": 5}
SIZE = (8.4, 3.8)


def polynomial_fit(degree, X, y):
    w = np.polyfit(np.ravel(X), np.ravel(y), degree)
    return lambda X_new: np.polyval(w, np.ravel(X_new))


def compute(learner, rng):
    # Two shuffles of one grid and one set of noise, so that neither set is the harder by luck.
    grid, noise = np.linspace(-1, 1, POOL), rng.normal(0, NOISE_SD, POOL)
    y, y_test = (np.sin(2.6 * grid) + rng.permutation(noise) for _ in range(2))
    orders = np.array([rng.permutation(POOL) for _ in range(RUNS)])
    data = grid[:, None], y, grid[:, None], y_test, SIZES, orders
    panels = []
    for degree in DEGREES.values():
        runs = learner.repeated_learning_curves(partial(polynomial_fit, degree), *data)
        train, test = (np.mean(each, axis=0) for each in runs)
        gap = learner.generalization_gap(*runs)[0]
        panels.append((train, test, gap, learner.more_data_verdict(train, test, TARGET)))
    return {"panels": panels}


def draw(figure, data):
    panels = figure.subplots(1, 2, sharey=True)
    for axes, title, (train, test, gap, verdict) in zip(panels, DEGREES, data["panels"]):
        axes.plot(SIZES, train, "o-", label="training error")
        axes.plot(SIZES, test, "^--", label="test error")
        axes.fill_between(SIZES, train, train + gap, color="0.88", label="gap")
        axes.axhline(TARGET, color="0.3", linestyle=":", label="target")
        axes.set(title=f"{title}. Verdict: {verdict}", xlabel="training rows", xticks=SIZES)
    panels[0].set(ylabel="MSE", ylim=(0, None))
    panels[1].legend(loc="upper right")
