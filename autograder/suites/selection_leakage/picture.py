"""Selecting outside the folds finds a signal in noise"""

import numpy as np

from mlex.author import Spy

SETS, ROWS, FEATURES, KEPT, FOLDS = 30, 50, 1000, 20, 5


def fit(X, y):
    return lambda X_new: np.where(X_new @ (y @ X) > 0, 1, -1)


def compute(learner, rng):
    y, hands = np.repeat([1, -1], ROWS // 2), np.arange(ROWS) % FOLDS
    folds = [(np.flatnonzero(hands != i), np.flatnonzero(hands == i)) for i in range(FOLDS)]
    data = {"leaky": [], "honest": []}
    for _ in range(SETS):
        arguments = Spy(fit).fit, rng.normal(size=(ROWS, FEATURES)), y, KEPT, folds
        data["leaky"].append(float(np.squeeze(learner.leaky_cv_accuracy(*arguments))))
        data["honest"].append(float(np.squeeze(learner.honest_cv_accuracy(*arguments))))
    return data


def draw(figure, data):
    axes = figure.subplots()
    for key, place, hatch in ("honest", "inside", ""), ("leaky", "outside", "//"):
        percent = 100 * np.array(data[key])
        label = f"selected {place}: mean {percent.mean():.0f}%"
        axes.hist(percent, np.arange(1, 102, 4), hatch=hatch, edgecolor="white", label=label)
    axes.axvline(50, color="k", linestyle=":", label="the truth")
    axes.set(xlabel=f"cross-validated accuracy (%), with {KEPT} of {FEATURES} features kept")
    axes.set_ylabel(f"noise data sets, of {ROWS} rows each")
    axes.yaxis.get_major_locator().set_params(integer=True)
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3, columnspacing=1)
