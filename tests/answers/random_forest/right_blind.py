from collections.abc import Callable

import numpy as np


def draw_bag(subjects: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    ids = np.unique(subjects)
    return np.concatenate([np.where(subjects == s)[0] for s in rng.choice(ids, len(ids))])


def draw_feature_subsets(
    n_features: int, k: int, n_trees: int, rng: np.random.Generator
) -> np.ndarray:
    return np.argsort(rng.random((n_trees, n_features)), axis=1)[:, :k]


def forest_predictions(
    fit: Callable,
    X: np.ndarray,
    y: np.ndarray,
    bags: list[np.ndarray],
    subsets: np.ndarray,
    X_new: np.ndarray,
) -> np.ndarray:
    return np.array([fit(X[np.ix_(b, s)], y[b])(X_new[:, s]) for b, s in zip(bags, subsets)])


def running_forest(predictions: np.ndarray) -> np.ndarray:
    return np.array([predictions[: t + 1].mean(axis=0) for t in range(len(predictions))])


def out_of_bag_mse(predictions: np.ndarray, y: np.ndarray, bags: list[np.ndarray]) -> float:
    errors = []
    for i in range(len(y)):
        trees = [t for t, bag in enumerate(bags) if i not in bag]
        if trees:
            errors.append((predictions[trees, i].mean() - y[i]) ** 2)
    return np.mean(errors)


def forest_variance(tree_variance: float, correlation: float, n_trees: int) -> float:
    return tree_variance * (1 + (n_trees - 1) * correlation) / n_trees
