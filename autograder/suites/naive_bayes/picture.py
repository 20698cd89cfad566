"""Copies of a feature bring no news, yet make naive Bayes far surer"""

import numpy as np

SIZE = (9.0, 3.6)
COPIES = {1: "-", 4: "--", 30: ":"}
GRID = np.linspace(-4, 5, 300)


def compute(learner, rng):
    y = np.repeat([-1, 1], [36, 24])
    x = np.where(y < 0, rng.normal(-0.6, 1.0, 60), rng.normal(1.2, 1.15, 60))
    model = [np.asarray(part) for part in learner.naive_bayes_fit(x[:, None], y, 0.01)]
    log_joint = np.asarray(learner.naive_bayes_log_joint(*model, GRID[:, None]))
    p = np.asarray(learner.naive_bayes_posterior(log_joint))[:, 1]
    prior = float(np.ravel(model[0])[1])
    curves = [np.ravel(learner.posterior_with_copies(p, prior, copies)) for copies in COPIES]
    return {"x": x, "y": y, "joint": np.exp(log_joint), "curves": curves}


def draw(figure, data):
    left, right = figure.subplots(1, 2, sharex=True)
    for column, (label, name, style) in enumerate([(-1, "class −1", "-"), (1, "class +1", "--")]):
        rows = data["x"][data["y"] == label]
        left.plot(GRID, data["joint"][:, column], style, color=f"C{column}", label=name)
        left.plot(rows, np.full(len(rows), -0.012 * (1 + column)), "|", color=f"C{column}")
    left.set(title="The fitted classes, over their rows", xlabel="x", ylabel="prior × density")
    left.legend(loc="upper right")
    for place, ((copies, style), curve) in enumerate(zip(COPIES.items(), data["curves"])):
        name = "x alone" if copies == 1 else f"{copies} copies of x"
        right.plot(GRID, curve, style, color=f"C{2 + place}", label=name)
    right.set(title="The posterior", xlabel="x", ylabel="probability of class +1")
    right.legend(loc="lower right")
