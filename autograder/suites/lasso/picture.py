"""The lasso sets weights to exactly 0, one after another. Ridge only shrinks them"""

import numpy as np

SIZE = (9.0, 3.8)
TRUE_WEIGHTS = np.array([3.0, -2.0, 1.0, 0, 0, 0, 0, 0])


def compute(learner, rng):
    X = rng.normal(size=(30, 8)) + 0.5 * rng.normal(size=(30, 1))
    y = X @ TRUE_WEIGHTS + rng.normal(0, 1.5, 30)
    lams, W = learner.lasso_path(X, y, 40, 0.003)
    # Ridge for comparison, by descent on the same data term plus lam·‖w‖²/2, all lams at once.
    ridge_lams = np.geomspace(0.01, 30, 40)
    ridge = np.zeros((40, 8))
    for _ in range(300):
        ridge = (5 * ridge + (y - ridge @ X.T) @ X / 30) / (5 + ridge_lams[:, None])
    return {"Lasso": [np.asarray(lams), np.asarray(W)], "Ridge": [ridge_lams, ridge]}


def draw(figure, data):
    panels = figure.subplots(1, 2, sharey=True)
    for axes, name in zip(panels, ["Lasso", "Ridge"]):
        lams, W = data[name]
        useful = axes.semilogx(lams, W[:, TRUE_WEIGHTS != 0], color="C0")
        useless = axes.semilogx(lams, W[:, TRUE_WEIGHTS == 0], "--", color="C1", linewidth=1)
        axes.set(title=name, xlabel="λ")
    panels[0].set_ylabel("weight")
    panels[1].legend([useful[0], useless[0]], ["true weight not 0", "true weight 0"])
