"""More trees cut the variance, but only bags of whole subjects give an honest error"""

import numpy as np

SIZE = (9.0, 3.6)
FEATURES, TREES, TRAINING_SETS = 120, 30, 8


def toy_tree(X, y):
    """It cuts every branch at 0, on each of the five features whose signs follow y best."""
    chosen = np.argsort(-abs((y - y.mean()) @ np.sign(X)), kind="stable")[:5]

    def leaf(rows):
        return (np.asarray(rows)[:, chosen] > 0) @ 2 ** np.arange(5)

    # A trace of the overall mean gives empty leaves a value.
    leaves = leaf(X)
    means = (np.bincount(leaves, y, 32) + 0.01 * y.mean()) / (np.bincount(leaves, None, 32) + 0.01)
    return lambda X_new: means[leaf(X_new)]


def study(rng, n_subjects, scans):
    """A trait shows faintly in every feature, and each subject has a pattern of their own."""
    subjects = np.repeat(np.arange(n_subjects), scans)
    trait = rng.normal(size=n_subjects)
    pattern = 0.4 * trait[:, None] + rng.normal(size=(n_subjects, FEATURES))
    X = pattern[subjects] + rng.normal(0, 0.3, (len(subjects), FEATURES))
    return X, (trait + rng.normal(0, 0.6, n_subjects))[subjects]


def compute(learner, rng):
    def fit(X, y):
        return toy_tree(np.asarray(X), np.asarray(y))

    X_new, y_new = study(rng, 100, 1)
    trees, forests, errors = [], [], []
    for _ in range(TRAINING_SETS):
        X, y = study(rng, 20, 4)
        # Drawn here, so that the picture does not depend on how the learner uses a generator.
        subsets = np.arange(0, FEATURES, 8) + rng.randint(8, size=(TREES, FEATURES // 8))
        by_row = list(rng.randint(len(y), size=(TREES, len(y))))
        by_subject = list(np.arange(len(y)).reshape(20, 4)[rng.randint(20, size=(TREES, 20))])
        by_subject = [bag.ravel() for bag in by_subject]
        leaky = learner.forest_predictions(fit, X, y, by_row, subsets, X)
        honest = learner.forest_predictions(fit, X, y, by_subject, subsets, np.vstack([X, X_new]))
        trees.append(honest[:, len(y) :])
        forests.append(learner.running_forest(trees[-1]))
        errors.append(
            [
                learner.out_of_bag_mse(leaky, y, by_row),
                learner.out_of_bag_mse(honest[:, : len(y)], y, by_subject),
                np.mean((forests[-1][-1] - y_new) ** 2),
            ]
        )
    measured = np.var(forests, axis=0, ddof=1).mean(axis=1)
    # The formula is given only what single trees and pairs of trees do.
    covariances = np.mean([np.cov(at_one_row) for at_one_row in np.transpose(trees)], axis=0)
    variance = covariances.diagonal().mean()
    correlation = max(covariances[np.triu_indices(TREES, 1)].mean() / variance, 0.0)
    formula = [learner.forest_variance(variance, correlation, t + 1) for t in range(TREES)]
    return {
        "measured": measured,
        "formula": np.ravel(formula),
        "floor": correlation * variance,
        "errors": np.array(errors, float),
    }


def draw(figure, data):
    left, right = figure.subplots(1, 2)
    trees = np.arange(1, TREES + 1)
    left.plot(trees, data["measured"], "o", label=f"measured over {TRAINING_SETS} training sets")
    left.plot(trees, data["formula"], label="forest_variance")
    left.axhline(data["floor"], color="0.4", linestyle=":", label="the limit for very many trees")
    left.set(xlabel="trees", ylabel="variance of the prediction", ylim=(0, None))
    left.legend()
    names = ["out of bag:\nbags of rows", "out of bag:\nbags of subjects", "new\nsubjects"]
    right.bar(names, data["errors"].mean(axis=0), 0.6, color=["C3", "C0", "C2"], alpha=0.6)
    right.plot(data["errors"].T, "k.")
    right.set(ylabel="MSE (a dot per training set)")
