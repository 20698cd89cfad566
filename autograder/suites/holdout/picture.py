"""Validation rows choose the degree, and test rows are used once"""

import numpy as np

from mlex.author import Spy

SIZE = (8.6, 3.8)
DEGREES = list(range(1, 11))


def fit(X, y, degree):
    polynomial = np.polynomial.Polynomial.fit(X[:, 0], y, int(degree))
    return lambda X_new: polynomial(X_new[:, 0])


def compute(learner, rng):
    X = np.linspace(0, 4, 80)[:, None]
    y = np.sin(2 * X[:, 0]) + rng.normal(0, 0.4, 80)
    split = tuple(
        np.asarray(p, int) for p in learner.holdout_split(80, 20, 20, np.random.default_rng(1))
    )
    mses = learner.validation_mses(Spy(fit).fit, X, y, *split[:2], DEGREES)
    chosen, _ = learner.choose_refit_test(Spy(fit).fit, X, y, split, DEGREES)
    known, test = np.r_[split[0], split[1]], split[2]
    score = learner.mse_with_standard_error(y[test], fit(X[known], y[known], chosen)(X[test]))
    points = [np.array([X[rows, 0], y[rows]]) for rows in split]
    return {"points": points, "mses": mses, "chosen": int(chosen), "score": list(map(float, score))}


def draw(figure, data):
    left, right = figure.subplots(1, 2)
    for points, name, marker in zip(data["points"], ["train", "validation", "test"], "os^"):
        left.plot(*points, marker, label=name)
    left.set(xlabel="x", ylabel="y")
    right.plot(DEGREES, data["mses"], "s-", color="C1", label="validation")
    label = "test ± standard error"
    right.errorbar(data["chosen"], *data["score"], fmt="^", color="C2", capsize=4, label=label)
    right.set(xlabel="degree", ylabel="MSE", xticks=DEGREES, ylim=(0, None))
    for axes in left, right:
        axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=3)
