import numpy as np


# %% isin_loses_repeats -> no_subject_twice
def draw_bag(subjects, rng):
    ids = np.unique(subjects)
    return np.flatnonzero(np.isin(subjects, rng.choice(ids, len(ids))))


# %% drawn_by_rows -> large_favoured
def draw_bag(subjects, rng):
    ids = np.unique(subjects)
    return np.concatenate([np.where(subjects == s)[0] for s in rng.choice(subjects, len(ids))])


# %% window_of_features -> own_words
def draw_feature_subsets(n_features, k, n_trees, rng):
    return (rng.integers(n_features, size=(n_trees, 1)) + np.arange(k)) % n_features


# %% sorted_training_columns -> grown_in_another_order
def forest_predictions(fit, X, y, bags, subsets, X_new):
    return np.array(
        [fit(X[np.ix_(b, np.sort(s))], y[b])(X_new[:, s]) for b, s in zip(bags, subsets)]
    )


# %% halving_average -> newest_tree_counts_half
def running_forest(predictions):
    out = predictions.astype(float)
    for t in range(1, len(out)):
        out[t] = (out[t - 1] + out[t]) / 2
    return out


# %% mean_of_tree_errors -> squared_before_averaging
def out_of_bag_mse(predictions, y, bags):
    errors = []
    for i in range(len(y)):
        trees = [t for t, bag in enumerate(bags) if i not in bag]
        if trees:
            errors.append(np.mean((predictions[trees, i] - y[i]) ** 2))
    return np.mean(errors)


# %% divides_by_all_rows -> unscored_row_counted
def out_of_bag_mse(predictions, y, bags):
    errors = []
    for i in range(len(y)):
        trees = [t for t, bag in enumerate(bags) if i not in bag]
        if trees:
            errors.append((predictions[trees, i].mean() - y[i]) ** 2)
    return np.sum(errors) / len(y)


# %% pairs_counted_once -> pairs_counted_once
def forest_variance(tree_variance, correlation, n_trees):
    return tree_variance * (1 + (n_trees - 1) * correlation / 2) / n_trees
