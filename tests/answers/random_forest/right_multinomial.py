import numpy as np


def draw_bag(subjects, rng):
    names, owner = np.unique(subjects, return_inverse=True)
    times = rng.multinomial(len(names), np.ones(len(names)) / len(names))
    return rng.permutation(np.repeat(np.arange(len(subjects)), times[owner]))


def draw_feature_subsets(n_features, k, n_trees, rng):
    return rng.random((n_trees, n_features)).argsort(axis=1)[:, :k]


def forest_predictions(fit, X, y, bags, subsets, X_new):
    return np.vstack([fit(X[b].T[s].T, y[b])(X_new.take(s, 1)) for b, s in zip(bags, subsets)])


def running_forest(predictions):
    return (predictions.cumsum(0).T / np.ones(len(predictions)).cumsum()).T


def out_of_bag_mse(predictions, y, bags):
    seen = [np.isin(np.arange(len(y)), bag) for bag in bags]
    return ((np.ma.array(predictions, mask=seen).mean(axis=0) - y) ** 2).mean()


def forest_variance(tree_variance, correlation, n_trees):
    return np.array([tree_variance * (1 + (n_trees - 1) * correlation) / n_trees])
