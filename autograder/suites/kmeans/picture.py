"""Lloyd's algorithm can get stuck, so run it from several starts"""

import numpy as np

SIZE = (8.0, 3.8)
MIDDLES = np.array([[0.0, 0.0], [6.0, 0.5], [6.5, 4.5]])


def compute(learner, rng):
    X = np.repeat(MIDDLES, 40, axis=0) + rng.normal(0, 0.7, (120, 2))
    starts = np.array([[[-1.0, 2.0], [0.5, -2.0], [4.0, 3.0]], *X[rng.randint(120, size=(5, 3))]])
    runs = [learner.lloyd(X, starts[0], 30), learner.kmeans_restarts(X, starts, 30)]
    return {
        "X": X,
        "centres": [np.asarray(centres) for centres, _ in runs],
        "labels": [np.asarray(labels) for _, labels in runs],
        "inertias": [learner.kmeans_inertia(X, labels, centres) for centres, labels in runs],
    }


def draw(figure, data):
    panels = figure.subplots(1, 2, sharex=True, sharey=True)
    for run, (axes, title) in enumerate(zip(panels, ["One start", "Best of six starts"])):
        centres = data["centres"][run]
        # Coloured from left to right, since the numbering of clusters means nothing.
        for cluster, marker in zip(np.argsort(centres[:, 0]), "o^s"):
            axes.plot(*data["X"][data["labels"][run] == cluster].T, marker, alpha=0.6)
        axes.plot(*centres.T, "kX", markersize=10, label="centres")
        inertia = np.sum(data["inertias"][run])
        axes.set(title=f"{title}: inertia {inertia:.0f}", xlabel="feature 1", aspect="equal")
    panels[0].set_ylabel("feature 2")
    panels[0].legend(loc="upper left", frameon=True)
