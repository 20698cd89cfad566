"""From 60 images of 256 pixels: the lasso keeps a few patterns, and the map is spread out"""

import numpy as np

SIZE = (10.0, 3.1)
SIDE, K, LAM = 16, 30, 0.9


def blob(row, column):
    rows, columns = np.indices((SIDE, SIDE))
    return np.exp(-((rows - row) ** 2 + (columns - column) ** 2) / 9).ravel()


def compute(learner, rng):
    patterns = np.array([blob(4, 4), blob(11, 11), blob(4, 12), blob(12, 3)])
    X = rng.normal(0, [1.6, 1.3, 1.0, 0.8], (60, 4)) @ patterns + rng.normal(0, 0.5, (60, SIDE**2))
    truth = (patterns[0] - patterns[1]) / 14
    y = X @ truth + rng.normal(0, 1.5, len(X))
    T = learner.pcr_scores(X, *learner.pcr_basis(X, K))
    kept = np.count_nonzero(learner.lasso_on_scores(T, y, LAM)[1])
    maps = [truth, learner.lasso_pcr_fit(X, y, K, 0.0)[1], learner.lasso_pcr_fit(X, y, K, LAM)[1]]
    return {"maps": np.array([np.ravel(w) for w in maps]), "kept": int(kept)}


def draw(figure, data):
    panels = figure.subplots(1, 3, sharey=True)
    titles = ["True weights", f"λ = 0: all {K} components", f"λ = {LAM}: {int(data['kept'])} kept"]
    for axes, title, w in zip(panels, titles, data["maps"]):
        image = axes.imshow(np.reshape(w, (SIDE, SIDE)), cmap="RdBu_r", vmin=-0.12, vmax=0.12)
        axes.set(title=title, xlabel="pixel column", xticks=[], yticks=[])
        axes.spines[:].set_visible(True)
    panels[0].set_ylabel("pixel row")
    figure.colorbar(image, ax=panels, label="weight")
