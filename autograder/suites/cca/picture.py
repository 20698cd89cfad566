"""Without a penalty, CCA matches noise to noise"""

import numpy as np

SIZE = (8.0, 3.8)
PENALTIES = [0.0, 300.0]


def compute(learner, rng):
    shared = rng.normal(size=(120, 1))
    X, Y = (shared * rng.normal(0, 0.45, n) + rng.normal(size=(120, n)) for n in (34, 24))
    is_test = np.arange(120) >= 60
    panels = []
    for lam in PENALTIES:
        A, B = learner.canonical_directions(X[~is_test], Y[~is_test], 1, lam)
        variates = np.column_stack([X @ A, Y @ B])
        variates = variates * np.sign(variates[0, 0]) / variates[~is_test].std(axis=0)
        r = np.ravel(learner.cca_train_test(X, Y, is_test, 1, lam))
        panels.append({"train": variates[~is_test], "test": variates[is_test], "r": r})
    return {"panels": panels}


def draw(figure, data):
    for axes, lam, panel in zip(figure.subplots(1, 2), PENALTIES, data["panels"]):
        r_train, r_test = panel["r"]
        axes.plot(*panel["test"].T, "^C1", alpha=0.8, label=f"unseen rows, r = {r_test:.2f}")
        axes.plot(*panel["train"].T, "oC0", alpha=0.7, label=f"training rows, r = {r_train:.2f}")
        axes.set(title=f"λ = {lam:g}", xlabel="first variate of X", ylabel="first variate of Y")
        low, high = axes.get_ylim()
        axes.set_ylim(low, high + (high - low) / 5)
        axes.legend(loc="upper left", frameon=True)
