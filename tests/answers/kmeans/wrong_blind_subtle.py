import numpy as np


# %% manhattan_distance -> city_block_distance
# Sums absolute differences instead of squares; shows with 2 or more features.
def nearest_centres(X, centres):
    return np.abs(X[:, None] - centres).sum(2).argmin(1)


# %% empty_centre_sent_to_origin -> empty_cluster_sent_to_origin
# Guards the division with max(count, 1), so an empty centre goes to 0; shows on empty clusters.
def move_centres(X, labels, centres):
    sums = np.zeros(centres.shape)
    np.add.at(sums, labels, X)
    return sums / np.maximum(np.bincount(labels, minlength=len(centres)), 1)[:, None]


# %% labels_one_step_stale -> labels_one_step_old
# Returns the labels from before the last move; shows when max_steps ends the run early.
def lloyd(X, start, max_steps):
    centres = start.astype(float)
    labels = nearest_centres(X, centres)
    for _ in range(max_steps):
        labels = nearest_centres(X, centres)
        centres = move_centres(X, labels, centres)
    return centres, labels


# %% stops_when_sizes_repeat -> ?
# Subtle: takes unchanged cluster sizes for convergence; shows when rows swap in equal numbers.
def lloyd(X, start, max_steps):
    centres, k = start.astype(float), len(start)
    labels = nearest_centres(X, centres)
    for _ in range(max_steps):
        centres = move_centres(X, labels, centres)
        labels, old = nearest_centres(X, centres), labels
        if np.array_equal(np.bincount(labels, minlength=k), np.bincount(old, minlength=k)):
            break
    return centres, labels


# %% inertia_sums_before_squaring -> ?
# Subtle: squares the row's summed difference; shows with 2 or more features.
def kmeans_inertia(X, labels, centres):
    return np.sum(np.sum(X - centres[labels], axis=1) ** 2)


# %% restarts_ranked_by_plain_distance -> inertia_of_plain_distances
# Subtle: ranks runs by unsquared distances; shows when the two rankings differ (outliers).
def kmeans_restarts(X, starts, max_steps):
    runs = [lloyd(X, start, max_steps) for start in starts]
    return min(runs, key=lambda run: np.linalg.norm(X - run[0][run[1]], axis=1).sum())
