import numpy as np


# %% no_square_root -> root_not_taken
# Returns squared distances; shows for any distance other than 0 or 1.
def knn_distances(X_query, X_train):
    return ((X_query[:, None, :] - X_train[None, :, :]) ** 2).sum(axis=2).astype(float)


# %% tie_goes_to_plus_one -> tie_goes_to_plus_one
# A tied vote gives +1; shows for even k when the nearest label is -1.
def knn_vote(votes):
    return np.where(votes.sum(axis=1) >= 0, 1, -1)


# %% only_the_row_held_out -> only_the_row_held_out
# Holds out the row and not its subject; shows when a subject has several nearby rows.
def knn_held_out_labels(X, y, subjects, k):
    D = knn_distances(X, X)
    np.fill_diagonal(D, np.inf)
    return knn_vote(y[knn_neighbours(D, k)])


# %% unstable_sort -> ties_in_another_order
# The default argsort is not stable; shows on equal distances in longer rows (M above 16 or so).
def knn_neighbours(D, k):
    return np.argsort(D, axis=1)[:, :k]


# %% votes_in_training_order -> ?
# Picks the neighbours by a mask, which loses nearest-first order; shows on tied votes, even k.
def knn_predict(X_train, y_train, X_query, k):
    neighbours = knn_neighbours(knn_distances(X_query, X_train), k)
    rows = np.arange(len(y_train))
    return knn_vote(np.array([y_train[np.isin(rows, near)] for near in neighbours]))


# %% own_subject_set_to_largest_distance -> own_distances_set_to_the_largest
# Masks with D.max(), which ties with real rows; shows when k reaches the farthest pair of rows.
def knn_held_out_labels(X, y, subjects, k):
    D = knn_distances(X, X)
    D = np.where(subjects[:, None] == subjects[None, :], D.max(), D)
    return knn_vote(y[knn_neighbours(D, k)])
