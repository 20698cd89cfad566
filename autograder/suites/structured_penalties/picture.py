"""The lasso's weight map is speckled. Penalties that know the layout give coherent maps"""

import numpy as np

SIZE = (10.0, 2.5)
SIDE = 8


def compute(learner, rng):
    truth = np.zeros((SIDE, SIDE))
    truth[:4, :4], truth[4:, 6:] = 1, -1
    pixels = np.arange(SIDE**2).reshape(SIDE, SIDE)
    pairs = [(pixels[:, :-1], pixels[:, 1:]), (pixels[:-1], pixels[1:])]
    edges = np.vstack([np.column_stack([a.ravel(), b.ravel()]) for a, b in pairs])
    tiles = (pixels // SIDE // 2 * SIDE + pixels % SIDE // 2).ravel()
    X = rng.normal(size=(110, SIDE**2))
    y = X @ truth.ravel() + rng.normal(0, 4, len(X))
    maps = {
        "True weights": truth,
        "Lasso": learner.graphnet_fit(X, y, edges, 0.5, 0.0),
        "Group lasso, 2×2 tiles": learner.group_lasso_fit(X, y, tiles, 0.45),
        "GraphNet": learner.graphnet_fit(X, y, edges, 0.25, 0.6),
        "Fused lasso": learner.fused_lasso_fit(X, y, edges, 0.15, 0.35),
    }
    return {title: np.reshape(np.asarray(w), (SIDE, SIDE)) for title, w in maps.items()}


def draw(figure, data):
    panels = figure.subplots(1, len(data), sharey=True)
    for axes, (title, weights) in zip(panels, data.items()):
        image = axes.imshow(weights, cmap="RdBu_r", vmin=-1.5, vmax=1.5)
        axes.set(title=title, xlabel="pixel column", xticks=[], yticks=[])
        axes.spines[:].set_visible(True)
    panels[0].set_ylabel("pixel row")
    figure.colorbar(image, ax=panels, label="weight", shrink=0.7)
