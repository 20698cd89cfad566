"""PLS sorts the scans by outcome, but only new subjects can test it"""

import numpy as np

SIZE = (8.5, 3.5)
COUNTS = np.arange(1, 8)


def compute(learner, rng):
    subjects = np.repeat(np.arange(14), 3)
    factors = rng.normal(size=(14, 3))[subjects] + rng.normal(0, 0.3, (42, 3))
    X = factors * [0.45, 0.9, 0.6] @ rng.normal(size=(3, 120))
    X = X + rng.normal(size=(14, 120))[subjects] + rng.normal(0, 0.4, X.shape)
    Y = factors[:, :1] + rng.normal(0, 0.4, (14, 1))[subjects]
    T = np.asarray(learner.pls_components(X, Y, 2)[1])
    return {
        "outcome": Y[:, 0],
        "scores": T * np.sign(Y[:, 0] @ T),
        "subjects": learner.pls_subject_errors(X, Y, subjects, len(COUNTS)),
        # Every row as a subject of its own, which is the leak.
        "rows": learner.pls_subject_errors(X, Y, np.arange(42), len(COUNTS)),
    }


def draw(figure, data):
    scores, errors = figure.subplots(1, 2)
    dots = scores.scatter(*data["scores"].T, c=data["outcome"], edgecolors="k", linewidths=0.4)
    figure.colorbar(dots, ax=scores, label="outcome")
    scores.set(title="14 subjects × 3 scans, 120 features", xlabel="score 1", ylabel="score 2")
    errors.plot(COUNTS, data["subjects"], "o-", label="one subject left out")
    errors.plot(COUNTS, data["rows"], "^--", label="one scan left out: a leak")
    errors.set(title="Cross-validation", xlabel="components, k", ylabel="mean squared error")
    errors.set_ylim(0, 1.3 * errors.get_ylim()[1])
    errors.legend(loc="upper right")
