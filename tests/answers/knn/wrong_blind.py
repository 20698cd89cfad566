import numpy as np


# %% distances_expanded_unclipped -> equal_rows_give_nan
def knn_distances(X_query, X_train):
    return np.sqrt((X_query**2).sum(1)[:, None] + (X_train**2).sum(1) - 2 * X_query @ X_train.T)


# %% distances_root_before_sum -> manhattan_distance
def knn_distances(X_query, X_train):
    return np.sqrt((X_query[:, None] - X_train) ** 2).sum(2)


# %% neighbours_default_argsort -> ties_in_another_order
def knn_neighbours(D, k):
    return np.argsort(D, axis=1)[:, :k]


# %% neighbours_by_list_index -> one_index_for_equal_distances
def knn_neighbours(D, k):
    return np.array([[row.index(d) for d in sorted(row)[:k]] for row in D.tolist()])


# %% vote_drops_farthest_on_tie -> another_tie_rule
def knn_vote(votes):
    total = votes.sum(1)
    return np.where(total == 0, np.sign(votes[:, :-1].sum(1)), np.sign(total))


# %% predict_labels_by_mask -> ?
def knn_predict(X_train, y_train, X_query, k):
    near = knn_neighbours(knn_distances(X_query, X_train), k)
    return knn_vote(np.array([y_train[np.isin(np.arange(len(y_train)), r)] for r in near]))


# %% held_out_indexes_full_labels -> labels_not_cut_with_rows
def knn_held_out_labels(X, y, subjects, k):
    out = np.zeros(len(y), dtype=int)
    for s in np.unique(subjects):
        m = subjects == s
        out[m] = knn_vote(y[knn_neighbours(knn_distances(X[m], X[~m]), k)])
    return out


# %% held_out_masks_with_largest_distance -> own_distances_set_to_the_largest
def knn_held_out_labels(X, y, subjects, k):
    D = knn_distances(X, X)
    D[subjects[:, None] == subjects] = D.max()
    return knn_vote(y[knn_neighbours(D, k)])
