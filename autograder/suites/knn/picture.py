"""A small k draws a border around each subject, and only held-out subjects show the harm"""

import numpy as np

SIZE = (10.0, 3.5)
SHOWN, SWEPT = [1, 25], [1, 3, 5, 9, 15, 25, 35]
TICKS = np.linspace(-3.5, 3.5, 57)


def compute(learner, rng):
    subjects = np.repeat(np.arange(40), 3)
    y = np.where(subjects % 2, 1, -1)
    X = rng.normal(size=(40, 2))[subjects] + np.outer(y, [0.6, 0.5]) + rng.normal(0, 0.07, (120, 2))
    grid = np.dstack(np.meshgrid(TICKS, TICKS)).reshape(-1, 2)

    def accuracies(groups):
        labels = [np.ravel(learner.knn_held_out_labels(X, y, groups, k)) for k in SWEPT]
        return np.mean(labels == y, axis=1)

    return {
        "X": X,
        "y": y,
        "regions": [
            np.reshape(learner.knn_predict(X, y, grid, k), (len(TICKS), -1)) for k in SHOWN
        ],
        "by_row": accuracies(np.arange(len(y))),
        "by_subject": accuracies(subjects),
    }


def draw(figure, data):
    X, y = data["X"], data["y"]
    *maps, curves = figure.subplots(1, 3)
    for axes, k, regions in zip(maps, SHOWN, data["regions"]):
        axes.contourf(TICKS, TICKS, regions, [-2, 0, 2], colors=["C0", "C1"], alpha=0.18)
        axes.plot(*X[y < 0].T, "o", ms=3, label="class −1")
        axes.plot(*X[y > 0].T, "^", ms=3, label="class +1")
        axes.set(title=f"k = {k}", xlabel="feature 1", ylabel="feature 2")
    maps[1].legend(loc="lower right")
    curves.plot(SWEPT, data["by_row"], "s--", color="C2", label="one row held out: a leak")
    curves.plot(SWEPT, data["by_subject"], "o-", color="C3", label="one subject held out")
    curves.set(title="40 subjects, 3 scans each", xlabel="k", ylabel="accuracy", ylim=(0.4, 1.02))
    curves.legend(loc="lower right")
