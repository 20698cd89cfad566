"""A tuned encoder identifies new stimuli from few trials"""

import numpy as np

SIZES = [20, 30, 40, 60, 90, 140]
OPTIONS = 50


def compute(learner, rng):
    features, channels = 40, 60
    W = rng.normal(size=(features, channels)) * rng.uniform(0, 0.25, channels)
    X = rng.normal(size=(SIZES[-1] + OPTIONS, features))
    X_options, shown = X[-OPTIONS:], np.tile(np.arange(OPTIONS), 4)
    Y, Y_new = (each @ W + rng.normal(size=(len(each), channels)) for each in (X, X_options[shown]))
    accuracies = {"tuned": [], "weak": []}
    for m in SIZES:
        tuned = learner.tune_channels(X[:m], Y[:m], np.arange(m) % 5, np.logspace(1, 3, 5))[1]
        for name, lams in {"tuned": np.asarray(tuned), "weak": np.full(channels, 0.01)}.items():
            chosen = learner.identify_stimuli(
                Y_new, X_options, *learner.fit_encoder(X[:m], Y[:m], lams)
            )
            accuracies[name].append(100 * np.mean(chosen == shown))
    return accuracies


def draw(figure, data):
    axes = figure.subplots()
    axes.plot(SIZES, data["tuned"], "o-", label="λ tuned for each channel")
    axes.plot(SIZES, data["weak"], "^--", label="λ = 0.01")
    axes.axhline(100 / OPTIONS, color="k", linestyle=":", linewidth=1, label="chance")
    axes.set(xlabel="training trials (there are 40 features)", ylim=(0, 100))
    axes.set_ylabel(f"trials identified among {OPTIONS} new stimuli (%)")
    axes.legend(loc="upper left")
