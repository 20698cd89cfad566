"""Whitening leaves the signals mixed; one more rotation separates them"""

import numpy as np

SIZE = (9.0, 3.6)


def compute(learner, rng):
    time = np.linspace(0, 8, 600)
    blinks = np.exp(-(((time[:, None] - [1.8, 4.49, 6.73]) / 0.07) ** 2)).sum(axis=1)
    S = np.column_stack([np.sin(7 * time), time * 0.8 % 1, blinks])
    X = S / S.std(axis=0) @ [[1.0, 0.6, 0.9], [0.5, 1.0, -0.6], [0.9, -0.7, -0.3]]
    X = X + rng.normal(0, 0.03, X.shape)
    mean, K = learner.whitening_matrix(X, 3)
    Z = (X - mean) @ K
    found = Z @ learner.fastica(Z, np.eye(3))
    # Order, sign and the rotation of Z are arbitrary. Fix them, so that right answers look alike.
    found = found[:, np.argsort(np.abs(found.T @ (S - S.mean(axis=0))).argmax(axis=1))]
    found = found * np.sign(np.sum(found * S, axis=0))
    Z = Z @ np.linalg.svd(Z.T @ (X - mean))[0]
    Z = Z * np.sign(Z[0])
    return {"time": time, "signals": [(X - mean) / X.std(axis=0), Z, found]}


def draw(figure, data):
    panels = figure.subplots(3, 3, sharex=True, sharey=True)
    titles = ["Three sensors", "Whitened", "Unmixed by ICA"]
    for number, (column, title, signals) in enumerate(zip(panels.T, titles, data["signals"])):
        for axes, signal in zip(column, signals.T):
            axes.plot(data["time"], signal, f"C{number}", linewidth=1)
        column[0].set_title(title)
        column[-1].set_xlabel("time (s)")
    panels[1, 0].set_ylabel("signal (z-score)")
