"""Among near-copies, the lasso picks a few. The elastic net shares the weight"""

import numpy as np

SIZE = (9.0, 3.6)
# Four noisy measurements of each of three hidden causes, of which the last has no effect.
EFFECTS, COPIES = np.array([4.0, -3.0, 0.0]), 4


def compute(learner, rng):
    causes = rng.normal(size=(40, 3))
    X = np.repeat(causes, COPIES, axis=1) + rng.normal(0, 0.12, (40, 3 * COPIES))
    y = causes @ EFFECTS + rng.normal(0, 1.5, 40)
    return {
        "Lasso: λ₁ = 0.5, λ₂ = 0": np.ravel(learner.elastic_net_fit(X, y, 0.5, 0.0)),
        "Elastic net: λ₁ = 0.5, λ₂ = 0.5": np.ravel(learner.elastic_net_fit(X, y, 0.5, 0.5)),
    }


def draw(figure, data):
    panels = figure.subplots(1, 2, sharey=True)
    # A gap after each set of copies.
    places = np.arange(3 * COPIES) + np.arange(3 * COPIES) // COPIES
    for axes, (title, w) in zip(panels, data.items()):
        axes.stem(places, w, basefmt="none")
        axes.axhline(0, color="grey", linewidth=0.8)
        labels = [f"effect {effect:g}".replace("-", "−") for effect in EFFECTS]
        axes.set_xticks(places.reshape(3, COPIES).mean(axis=1), labels)
        axes.set(title=title, xlabel="four near-copies of each of three causes")
    panels[0].set_ylabel("weight")
