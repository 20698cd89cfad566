"""On pure noise, some leaks flatter far more than others"""

import numpy as np

from mlex.author import Spy

from ..validation_cases import nearest_row_fit

SIZE = (7.0, 4.0)
STUDIES = ["house", "gene", "engine", "patient", "survey"]
REPEATS, ROWS = 20, 30


def vote_fit(X, y):
    return lambda X_new: X_new @ (y @ X) / (3 * len(y))


def one_feature_fit(X, y, column):
    return lambda X_new: 0.5 * X_new[:, int(column)]


def mse(fit, X, y, train, test):
    return np.mean((fit(X[train], y[train])(X[test]) - y[test]) ** 2)


def studies_of_noise(rng):
    """Yield each study's score as it was given, its `fit`, and its other arguments."""
    X, y, rows = rng.normal(size=(ROWS, 300)), rng.normal(size=ROWS), np.arange(ROWS)
    few, fold, near = X[:, :4], (rows[:20], rows[20:]), nearest_row_fit
    yield mse(near, few / np.ptp(few, axis=0), y, *fold), near, (few, y, *fold)

    genes = np.argsort(-np.abs((y - y.mean()) @ X))[:10]
    yield mse(vote_fit, X[:, genes], y, *fold), vote_fit, (X, y, 10, [fold])

    luckiest = ((0.5 * X[20:, :12] - y[20:, None]) ** 2).mean(axis=0).min()
    yield luckiest, one_feature_fit, (X[:, :12], y, np.split(rows, 3), list(range(12)))

    people = rows // 5
    scans = few[people] + 0.2 * X[:, 4:8], y[people] + 0.3 * X[:, 8]
    by_scan = [mse(near, *scans, rows != row, [row]) for row in rows]
    yield np.mean(by_scan), near, (*scans, people)

    pasted = few[rows % 25], y[rows % 25], *fold
    yield mse(near, *pasted), near, pasted


def compute(learner, rng):
    scores = np.zeros((2, len(STUDIES)))
    for _ in range(REPEATS):
        for place, (given, fit, arguments) in enumerate(studies_of_noise(rng)):
            repair = getattr(learner, f"{STUDIES[place]}_study_repaired")
            scores[:, place] += given, float(np.squeeze(repair(Spy(fit).fit, *arguments)))
    return {"given": scores[0] / REPEATS, "repaired": scores[1] / REPEATS}


def draw(figure, data):
    axes, places = figure.subplots(), np.arange(len(STUDIES))
    axes.bar(
        places - 0.2, data["given"], 0.38, color="C1", hatch="//", ec="white", label="as given"
    )
    axes.bar(places + 0.2, data["repaired"], 0.38, color="C0", label="repaired")
    axes.set_xticks(places, STUDIES)
    axes.set(xlabel="study", ylabel=f"reported MSE, mean of {REPEATS} data sets")
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2)
