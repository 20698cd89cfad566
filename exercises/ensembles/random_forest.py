"""A random forest for regression, on data with several rows per subject.

A deep tree has little bias and much variance. A forest averages T of them, and makes them differ:
each is grown on its own bag, a bootstrap sample of the data, and sees its own subset of the
features. (Here a subset serves a whole tree. Breiman's forest draws a new one at every split.)
The rows that a bag misses are "out of bag", and can test that tree at no cost.

Scans of one subject resemble each other. A tree that has seen one of them is not tested by
another, so a bag must take or miss each subject whole.

You write no tree: a tree learner is passed in. X is (M, N) and y is (M,), and both may hold
integers. Draw only from `rng`, a numpy.random.Generator, in any way that you like. No function may
change its other arguments. Use NumPy only: scikit-learn and SciPy are off limits.
"""

from collections.abc import Callable

import numpy as np


def draw_bag(subjects: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Draw a bootstrap sample of subjects.

    subjects is (M,): each row's subject, as any integers in any order. If there are S distinct
    subjects, draw S times with replacement, each subject being equally likely.
    Returns bag, a vector of row indices in any order: all the rows of each subject, as many times
    as that subject was drawn. With one row per subject this is the ordinary bootstrap.

    >>> bag = draw_bag(np.array([7, 3, 7]), np.random.default_rng(0))
    >>> sorted(bag.tolist()) in ([0, 0, 2, 2], [0, 1, 2], [1, 1])
    True
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def draw_feature_subsets(
    n_features: int, k: int, n_trees: int, rng: np.random.Generator
) -> np.ndarray:
    """Choose the features that each tree may use.

    Returns subsets, of shape (n_trees, k). Each row holds k different column indices below
    n_features, in any order. Rows are drawn independently, and every subset is equally likely.

    >>> np.sort(draw_feature_subsets(3, 3, 2, np.random.default_rng(0))).tolist()
    [[0, 1, 2], [0, 1, 2]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def forest_predictions(
    fit: Callable,
    X: np.ndarray,
    y: np.ndarray,
    bags: list[np.ndarray],
    subsets: np.ndarray,
    X_new: np.ndarray,
) -> np.ndarray:
    """Grow each tree, and ask it about new rows.

    `predict = fit(X, y)` grows a tree, and `predict(X)` gives a prediction for each row. bags is a
    list of T vectors of row indices, whose lengths may differ. subsets is (T, k). Tree t is grown
    on the rows bags[t], repeats included, and the columns subsets[t]. X_new is (P, N).
    Returns predictions, of shape (T, P), with one row per tree.

    >>> def fit(X, y):
    ...     return lambda X_new: y.mean() + X_new[:, 0]
    >>> X, y = np.array([[1, 2], [3, 4]]), np.array([0.0, 6.0])
    >>> bags, subsets = [np.array([0, 0, 1]), np.array([1])], np.array([[1], [0]])
    >>> forest_predictions(fit, X, y, bags, subsets, np.array([[10, 20]])).tolist()
    [[22.0], [16.0]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def running_forest(predictions: np.ndarray) -> np.ndarray:
    """Follow the forest's prediction as trees are added.

    predictions is (T, P), with one row per tree.
    Returns averages, of shape (T, P). Row t is the mean prediction of trees 0 to t, inclusive.

    >>> running_forest(np.array([[1, 0], [2, 4], [6, 2]])).tolist()
    [[1.0, 0.0], [1.5, 2.0], [3.0, 2.0]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def out_of_bag_mse(predictions: np.ndarray, y: np.ndarray, bags: list[np.ndarray]) -> float:
    """Estimate the forest's error on new data, from its training rows.

    predictions is (T, M): each tree's prediction for every training row. y is (M,), and bags is as
    in `forest_predictions`. A row's out-of-bag prediction is the mean over the trees whose bags
    lack it. A row that is in every bag has none, and is left out. At least one row has one.
    Returns mse, the mean squared error of the out-of-bag predictions.

    >>> predictions, y = np.array([[9, 1, 4], [9, 2, 8]]), np.array([9, 2, 3])
    >>> float(out_of_bag_mse(predictions, y, [np.array([0, 0]), np.array([0, 1])]))
    5.0
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def forest_variance(tree_variance: float, correlation: float, n_trees: int) -> float:
    """Derive how much variance averaging removes.

    Over training sets and random draws, each tree's prediction at a point has the variance
    tree_variance, and any two trees' predictions have the given correlation, from 0 to 1.
    Returns variance, that of the mean of n_trees such predictions.

    >>> float(forest_variance(8.0, 0.5, 4))
    5.0
    """
    # YOUR CODE HERE
    raise NotImplementedError()
