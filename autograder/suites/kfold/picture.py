"""Stratifying gives every fold its share of a rare class"""

import numpy as np

SIZE = (8.6, 4.4)
ROWS, RARE, K = 30, 5, 5


def compute(learner, rng):
    labels = (np.arange(ROWS) >= ROWS - RARE).astype(int)
    panels = []
    # With a single class, stratified folds are plain ones.
    for given in 0 * labels, labels:
        folds = learner.stratified_folds(given, K, np.random.default_rng(2))
        panels.append([np.isin(np.arange(ROWS), test).tolist() for _, test in folds])
    return {"tested": np.array(panels)}


def draw(figure, data):
    panels = figure.subplots(2, 1, sharex=True)
    for axes, tested, title in zip(panels, data["tested"], ["Plain k-fold", "Stratified k-fold"]):
        axes.axvspan(ROWS - RARE - 0.5, ROWS - 0.5, color="C1", alpha=0.2, label="rare class")
        axes.plot(*np.nonzero(~tested)[::-1], "s", color="0.75", label="training row")
        axes.plot(*np.nonzero(tested)[::-1], "D", color="C0", markersize=6, label="test row")
        for fold, count in enumerate(tested[:, -RARE:].sum(axis=1)):
            axes.text(ROWS, fold, f"tests {count} rare", va="center", fontsize="small")
        axes.set(ylabel="fold", yticks=range(K), xlim=(-1, ROWS + 3), ylim=(K - 0.4, -0.6))
        axes.set_title(title, loc="left")
    panels[0].legend(loc="lower right", bbox_to_anchor=(1, 0.98), ncols=3)
    panels[1].set_xlabel("row")
