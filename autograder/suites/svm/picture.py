"""A larger C narrows the margin, which then rests on fewer rows"""

import numpy as np

SIZE = (9.5, 3.5)
PRICES = [0.02, 0.3, 10.0]


def compute(learner, rng):
    y = np.repeat([-1, 1], 15)
    X = rng.normal(0, 0.85, (30, 2)) + np.outer(y, [1.1, 0.8])
    panels = []
    for C in PRICES:
        w0, w = learner.svm_fit(X, y, C)
        w0, w = float(np.squeeze(w0)), np.ravel(w)
        is_support = np.ravel(learner.svm_support_mask(w0, w, X, y, 0.02)).astype(bool)
        width = float(np.squeeze(learner.svm_margin_width(w)))
        panels.append({"w0": w0, "w": w, "is_support": is_support, "width": width})
    return {"X": X, "y": y, "panels": panels}


def draw(figure, data):
    X, y = data["X"], data["y"]
    grid = np.meshgrid([-4, 4], [-4, 4])
    panels = figure.subplots(1, 3, sharex=True, sharey=True)
    for axes, C, panel in zip(panels, PRICES, data["panels"]):
        scores = panel["w0"] + np.dstack(grid) @ panel["w"]
        axes.contourf(*grid, scores, [-1, 1], colors="0.92")
        axes.contour(*grid, scores, [-1, 0, 1], colors="0.3", linestyles=["--", "-", "--"])
        axes.plot(*X[y < 0].T, "o", ms=5, label="class −1")
        axes.plot(*X[y > 0].T, "^", ms=5, label="class +1")
        support = X[panel["is_support"]]
        axes.plot(*support.T, "ko", mfc="none", ms=10, mew=0.8, label="support vector")
        title = f"C = {C:g}: width {panel['width']:.2f}\n{len(support)} support vectors"
        axes.set(title=title, xlabel="feature 1", aspect="equal")
    panels[0].set_ylabel("feature 2")
    panels[-1].legend(loc="center left", bbox_to_anchor=(1, 0.5))
