"""Too shallow a tree misses the pattern, and too deep a tree fits the noise"""

import numpy as np
from matplotlib.colors import ListedColormap

SIZE = (9.0, 3.3)
DEPTHS = [1, 2, 12]
GRID = np.linspace(-1, 1, 70)


def sample(rng, rows):
    """Class 1 fills one corner, and one label in seven is flipped."""
    X = rng.uniform(-1, 1, (rows, 2))
    return X, ((X > -0.35).all(axis=1) ^ (rng.rand(rows) < 1 / 7)).astype(int)


def compute(learner, rng):
    (X, y), (X_test, y_test) = sample(rng, 120), sample(rng, 1000)
    points = np.stack(np.meshgrid(GRID, GRID), axis=-1).reshape(-1, 2)
    regions, errors = [], []
    for depth in DEPTHS:
        tree = learner.grow_tree(X, y, depth, 1)
        labels = learner.tree_predict(tree, np.vstack([X, X_test, points]))
        train, test, region = np.split(labels, [len(y), len(y) + len(y_test)])
        regions.append(region.reshape(len(GRID), -1))
        errors.append([np.mean(train != y), np.mean(test != y_test)])
    return {"X": X, "y": y, "regions": regions, "errors": errors}


def draw(figure, data):
    panels = figure.subplots(1, len(DEPTHS), sharey=True)
    colours = ListedColormap(["C0", "C1"])
    for axes, depth, region, (train, test) in zip(panels, DEPTHS, data["regions"], data["errors"]):
        axes.imshow(region, colours, vmin=0, vmax=1, alpha=0.25, origin="lower", extent=(-1, 1) * 2)
        for label, marker in enumerate("o^"):
            axes.plot(*data["X"][data["y"] == label].T, marker, label=f"class {label}")
        title = f"max_depth = {depth}\nerror: training {train:.0%}, test {test:.0%}"
        axes.set(title=title, xlabel="feature 0", xticks=[-1, 0, 1], yticks=[-1, 0, 1])
    panels[0].set_ylabel("feature 1")
    panels[-1].legend(loc="center left", bbox_to_anchor=(1, 0.5))
