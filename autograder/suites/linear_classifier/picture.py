"""A row is labelled by the side of the boundary that it lies on"""

import numpy as np

W0, W = -4.0, np.array([1.5, 1.0])


def compute(learner, rng):
    y = np.repeat([-1, 1], [16, 12])
    X = rng.normal([1.7, 1.5], [0.7, 0.9], (28, 2)) + np.outer(y, [1.25, 0.5])
    predicted = np.asarray(learner.linear_labels(W0, W, X))
    return {
        "X": X,
        "y": y,
        "predicted": predicted,
        "feet": np.asarray(learner.nearest_boundary_points(W0, W, X)),
        "accuracy": np.asarray(learner.label_accuracy(y, predicted)).item(),
    }


def draw(figure, data):
    axes = figure.subplots()
    X, y, feet = data["X"], data["y"], data["feet"]
    ends = feet[[feet[:, 0].argmin(), feet[:, 0].argmax()]]
    axes.plot(*(ends + 0.08 * (ends - ends[::-1])).T, "k", label="boundary")
    ways = axes.plot(*np.stack([X.T, feet.T], axis=1), color="0.7", linewidth=0.8)
    ways[0].set_label("shortest way to it")
    axes.plot(*X[y < 0].T, "o", label="truly −1")
    axes.plot(*X[y > 0].T, "^", label="truly +1")
    wrong = X[data["predicted"] != y]
    axes.plot(*wrong.T, "ko", markersize=13, fillstyle="none", label="labelled wrongly")
    axes.set(xlabel="feature 1", ylabel="feature 2", aspect="equal")
    axes.legend(title=f"accuracy {data['accuracy']:.0%}", loc="upper left", bbox_to_anchor=(1, 1))
