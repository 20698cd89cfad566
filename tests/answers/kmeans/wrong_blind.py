import numpy as np


# %% manhattan -> city_block_distance
def nearest_centres(X, centres):
    d = np.abs(X[:, None] - centres).sum(2)
    return d.argmin(axis=1)


# %% integer_copy -> means_stored_as_integers
def move_centres(X, labels, centres):
    moved = centres.copy()
    for j in np.unique(labels):
        moved[j] = X[labels == j].mean(axis=0)
    return moved


# %% scalar_mean -> one_mean_for_all_features
def move_centres(X, labels, centres):
    moved = centres.astype(float)
    for j in np.unique(labels):
        moved[j] = X[labels == j].mean()
    return moved


# %% norm_not_squared -> wrong_power
def kmeans_inertia(X, labels, centres):
    return np.linalg.norm(X - centres[labels])


# %% stop_when_any_still -> step_dropped_when_one_centre_rests
def lloyd(X, start, max_steps):
    centres = start
    for _ in range(max_steps):
        labels = nearest_centres(X, centres)
        new = move_centres(X, labels, centres)
        if (new == centres).all(axis=1).any():
            break
        centres = new
    return centres, nearest_centres(X, centres)


# %% labels_start_at_zero -> stops_if_all_rows_join_cluster_zero
def lloyd(X, start, max_steps):
    centres = start
    old = np.zeros(len(X), dtype=int)
    for _ in range(max_steps):
        labels = nearest_centres(X, centres)
        if np.array_equal(labels, old):
            break
        centres = move_centres(X, labels, centres)
        old = labels
    return centres, nearest_centres(X, centres)


# %% empty_goes_back_to_start -> emptied_centre_returns_to_start
def lloyd(X, start, max_steps):
    centres = start
    for _ in range(max_steps):
        labels = nearest_centres(X, centres)
        new = move_centres(X, labels, start)
        if np.allclose(new, centres):
            break
        centres = new
    return centres, nearest_centres(X, centres)


# %% best_never_updated -> compared_with_the_first_run
def kmeans_restarts(X, starts, max_steps):
    best = lloyd(X, starts[0], max_steps)
    least = kmeans_inertia(X, best[1], best[0])
    for s in starts[1:]:
        c, labels = lloyd(X, s, max_steps)
        if kmeans_inertia(X, labels, c) < least:
            best = c, labels
    return best
