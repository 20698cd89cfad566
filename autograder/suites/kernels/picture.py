"""A kernel bends the boundary, and too narrow a kernel memorises the rows"""

import numpy as np

SIZE = (9.5, 3.5)
KERNELS = {"linear": None, "RBF, γ = 0.5": 0.5, "RBF, γ = 30": 30.0}
TICKS = np.linspace(-3, 3, 53)


def rings(rng, rows):
    y = np.repeat([-1, 1], [rows * 3 // 5, rows * 2 // 5])
    radius = np.where(y < 0, 1.9, 0.7) + rng.normal(0, 0.35, rows)
    angle = rng.uniform(0, 2 * np.pi, rows)
    X = radius[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])
    return X + np.outer(y, [0.2, 0.1]), y


def compute(learner, rng):
    (X, y), (X_test, y_test) = rings(rng, 50), rings(rng, 300)
    rows = np.vstack([X, X_test, np.dstack(np.meshgrid(TICKS, TICKS)).reshape(-1, 2)])
    panels = []
    for gamma in KERNELS.values():
        K = np.asarray(learner.rbf_gram(rows, X, gamma) if gamma else learner.linear_gram(rows, X))
        scores = np.ravel(learner.kernel_ridge_scores(K[: len(X)], K, y, 0.1))
        train, test, grid = np.split(scores, [len(X), len(X) + len(X_test)])
        right = [float(np.mean(train * y > 0)), float(np.mean(test * y_test > 0))]
        panels.append({"grid": grid.reshape(len(TICKS), -1), "right": right})
    return {"X": X, "y": y, "panels": panels}


def draw(figure, data):
    X, y = data["X"], data["y"]
    panels = figure.subplots(1, 3, sharex=True, sharey=True)
    for axes, name, panel in zip(panels, KERNELS, data["panels"]):
        axes.contourf(TICKS, TICKS, panel["grid"], [0, 1e9], colors="C1", alpha=0.18)
        axes.contour(TICKS, TICKS, panel["grid"], [0], colors="0.3", linewidths=1)
        axes.plot(*X[y < 0].T, "o", ms=4, label="class −1")
        axes.plot(*X[y > 0].T, "^", ms=4, label="class +1")
        train, test = panel["right"]
        title = f"{name}\naccuracy: train {train:.0%}, test {test:.0%}"
        axes.set(title=title, xlabel="feature 1", aspect="equal")
    panels[0].set_ylabel("feature 2")
    panels[-1].legend(loc="center left", bbox_to_anchor=(1, 0.5))
