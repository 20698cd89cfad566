"""Three components hold the signal; the rest fit only the training rows' noise"""

import numpy as np

SIZE = (8.0, 3.4)
COUNTS = list(range(1, 20))


def compute(learner, rng):
    signal = rng.normal(size=(120, 3)) * [1.0, 0.7, 0.5] @ rng.normal(size=(3, 200))
    X_train, X_test = np.split(signal + rng.normal(0, 0.9, signal.shape), [20])
    return {
        "shares": learner.explained_shares(X_train, COUNTS[-1]),
        "train": [learner.pca_test_loss(X_train, X_train, k) for k in COUNTS],
        "test": [learner.pca_test_loss(X_train, X_test, k) for k in COUNTS],
    }


def draw(figure, data):
    scree, losses = figure.subplots(1, 2, sharex=True)
    scree.plot(COUNTS, data["shares"], "o-")
    scree.set(title="Scree plot: 20 rows, 200 features", xlabel="component", xticks=COUNTS[::2])
    scree.set(ylabel="share of the variance", ylim=(0, None))
    losses.plot(COUNTS, data["train"], "o-", label="training rows")
    losses.plot(COUNTS, data["test"], "^--", label="unseen rows")
    losses.set(title="Reconstruction", xlabel="components kept, k", ylabel="mean squared distance")
    losses.legend()
