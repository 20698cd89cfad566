"""With correlated features, the best direction is not the line between the means"""

import numpy as np

SIZE = (9.0, 4.2)
CLASSES = [(-1, "o", "", "class −1"), (1, "^", "///", "class +1")]


def compute(learner, rng):
    y = np.repeat([-1, 1], [90, 60])
    half_gap = np.array([0.9, 0.0])
    X = rng.normal(size=(150, 2)) @ [[1.2, 1.2], [0.3, -0.3]] + np.outer(y, half_gap)
    best = np.asarray(learner.lda_direction(X, y, 0.0), float)
    directions = np.array([[1.0, 0.0], best * np.sign(best[0]) / np.linalg.norm(best)])
    return {
        "X": X,
        "y": y,
        "directions": directions,
        "thresholds": np.ravel([learner.lda_threshold(w, X, y, 0.0) for w in directions]),
        "ratios": np.ravel([learner.fisher_ratio(w, X, y, 0.0) for w in directions]),
    }


def draw(figure, data):
    X, y = data["X"], data["y"]
    panels = figure.subplot_mosaic([["rows", "means"], ["rows", "best"]], width_ratios=[1, 1.2])
    rows = panels["rows"]
    for label, marker, _, name in CLASSES:
        rows.plot(*X[y == label].T, marker, markersize=4, alpha=0.7, label=name)
    views = [("means", "the line between the means", "--"), ("best", "LDA's direction", "-")]
    for (key, title, style), w, threshold, ratio in zip(
        views, data["directions"], data["thresholds"], data["ratios"]
    ):
        rows.plot(*np.outer(w, [-3.6, 3.6]), "k" + style, label=title)
        axes, z = panels[key], X @ w
        edges = np.linspace(z.min(), z.max(), 22)
        for label, _, hatch, _ in CLASSES:
            axes.hist(z[y == label], edges, alpha=0.6, hatch=hatch)
        axes.axvline(threshold, color="k", linestyle=":", label="threshold")
        axes.set(title=f"Along {title}: J = {ratio:.1f}", ylabel="rows")
    panels["means"].legend(loc="upper right")
    panels["best"].set_xlabel("projection")
    rows.set(xlabel="feature 1", ylabel="feature 2", aspect="equal")
    figure.legend(*rows.get_legend_handles_labels(), loc="outside lower center", ncols=4)
