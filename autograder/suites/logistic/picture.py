"""With as many features as rows, a weak penalty gives probabilities that are too sure"""

import numpy as np

SIZE = (8.6, 3.9)
ROWS, FEATURES = 40, 40
FITS = [(0.1, "--", "s", "///"), (3.0, "-", "o", "")]


def sample(rng, rows):
    y = np.resize([-1, 1], rows)
    return rng.normal(size=(rows, FEATURES)) + 0.19 * y[:, None], y


def compute(learner, rng):
    (X, y), (X_new, y_new) = sample(rng, ROWS), sample(rng, 3000)
    tables = []
    for lam, *_ in FITS:
        w0, w = learner.logistic_fit(X, y, lam)
        p = learner.stable_sigmoid(w0 + X_new @ w)
        tables.append(learner.calibration_table(p, y_new, 8))
    return {"tables": np.array(tables, float)}


def draw(figure, data):
    spread, calibration = figure.subplots(1, 2)
    calibration.plot([0, 1], [0, 1], "k:", label="calibrated")
    for (lam, line, marker, hatch), (counts, predicted, observed) in zip(FITS, data["tables"]):
        centres = (np.arange(len(counts)) + 0.5) / len(counts)
        spread.bar(centres, counts, 1 / len(counts), alpha=0.6, hatch=hatch, label=f"λ = {lam:g}")
        calibration.plot(predicted, observed, line, marker=marker, label=f"λ = {lam:g}")
    spread.set(xlabel="predicted probability of +1", ylabel="held-out rows")
    spread.legend(loc="upper center")
    calibration.set(xlabel="mean predicted probability", ylabel="fraction that are truly +1")
    calibration.legend(loc="upper left")
