import statistics

import numpy as np


def draw_bag(subjects, rng):
    people = list(dict.fromkeys(subjects.tolist()))
    times = dict(zip(people, rng.multinomial(len(people), [1 / len(people)] * len(people))))
    bag = [row for row, who in enumerate(subjects.tolist()) for _ in range(times[who])]
    return rng.permutation(np.array(bag, dtype=np.int32))


def draw_feature_subsets(n_features, k, n_trees, rng):
    # Floyd's algorithm.
    subsets = np.empty((n_trees, k), dtype=np.int32)
    for row in subsets:
        chosen = set()
        for top in range(n_features - k, n_features):
            pick = int(rng.random() * (top + 1))
            chosen.add(top if pick in chosen else pick)
        row[:] = sorted(chosen, reverse=True)
    return subsets


def forest_predictions(fit, X, y, bags, subsets, X_new):
    trees = [fit(X.take(c, axis=1).take(b, axis=0), y.take(b)) for b, c in zip(bags, subsets)]
    columns = [tree(X_new.take(c, axis=1)) for tree, c in zip(trees, subsets)]
    return np.column_stack(columns).T


def running_forest(predictions):
    mean, history = 0.0, []
    for count, row in enumerate(predictions, start=1):
        mean = mean + (row - mean) / count
        history.append(mean)
    return np.array(history)


def out_of_bag_mse(predictions, y, bags):
    seen = [set(np.asarray(bag).tolist()) for bag in bags]
    squares = []
    for row, truth in enumerate(y):
        misses = [guess - truth for guess, s in zip(predictions[:, row], seen) if row not in s]
        if misses:
            squares.append(statistics.fmean(misses) ** 2)
    return statistics.fmean(squares)


def forest_variance(tree_variance, correlation, n_trees):
    pairs = n_trees * (n_trees - 1)
    return tree_variance * (n_trees + pairs * correlation) / n_trees**2
