"""Dropout slows the fitting of noise"""

import numpy as np

SIZE = (8.0, 3.5)
ROWS, FEATURES, UNITS = 40, 60, 24
STEPS, STAGES, ALPHA = 20, 30, 0.04
RATES = [0.0, 0.5]


def sample(rng, rows, loadings):
    """Many correlated features, which all reflect the same three hidden causes."""
    causes = rng.normal(size=(rows, 3))
    X = causes @ loadings + rng.normal(0, 0.1, (rows, FEATURES))
    return X, causes[:, 0] + np.abs(causes[:, 1]) + rng.normal(size=rows)


def compute(learner, rng):
    loadings = rng.normal(0, 0.4, (3, FEATURES))
    sets = [sample(rng, rows, loadings) for rows in (ROWS, 400)]
    start = rng.normal(0, 0.1, (FEATURES, UNITS)), np.zeros(UNITS), rng.normal(0, 0.2, UNITS), 0.0
    curves = []
    for rate in RATES:
        path = [start]
        for _ in range(STAGES):
            masks = rng.rand(STEPS, ROWS, UNITS) >= rate
            path.append(tuple(learner.train_network(path[-1], *sets[0], 0.0, masks, rate, ALPHA)))
        curves.append(
            [[np.mean((learner.network_predict(p, X) - y) ** 2) for p in path] for X, y in sets]
        )
    return {"curves": np.array(curves)}


def draw(figure, data):
    panels = figure.subplots(1, 2, sharey=True)
    steps = STEPS * np.arange(STAGES + 1)
    for rate, curves, style in zip(RATES, data["curves"], ["--", "-"]):
        for axes, curve in zip(panels, curves):
            axes.plot(steps, curve, style, label=f"drop_rate = {rate:g}")
    for axes, title in zip(panels, [f"{ROWS} training rows, {FEATURES} features", "New rows"]):
        axes.set(title=title, xlabel="steps of gradient descent")
    panels[0].set(ylabel="mean squared error, with every unit on", ylim=(0, None))
    panels[0].legend()
