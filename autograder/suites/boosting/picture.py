"""Only validation rows can tell boosting when to stop"""

import numpy as np

ROUNDS, RATE = 40, 0.4


def sample(rng, rows):
    """More features than training rows, of which only the first matters."""
    X = rng.normal(size=(rows, 50))
    # Few distinct values keep the search short.
    X = np.clip(np.round(X), -2, 2)
    return X, np.where(X[:, 0] > 0, 2.0, -2.0) + rng.normal(0, 1.2, rows)


def compute(learner, rng):
    (X, y), (X_val, y_val) = sample(rng, 30), sample(rng, 300)
    start, stumps = learner.boost_stumps(X, y, "squared", ROUNDS, RATE)
    stumps = [(int(feature), *map(float, rest)) for feature, *rest in stumps]
    train, validation = (learner.staged_scores(start, stumps, RATE, rows) for rows in (X, X_val))
    return {
        "train": np.mean((train - y) ** 2, axis=1),
        "validation": np.mean((validation - y_val) ** 2, axis=1),
        "stop": learner.stopping_round(validation, y_val),
    }


def draw(figure, data):
    axes = figure.subplots()
    axes.plot(data["train"], "--", label="30 training rows, with 50 features")
    axes.plot(data["validation"], label="validation rows")
    axes.axvline(data["stop"], color="0.4", linestyle=":", label="stopping_round")
    axes.set(xlabel="rounds", ylabel="mean squared error", ylim=(0, None))
    axes.legend(loc="upper right")
