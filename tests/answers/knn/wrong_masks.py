# %% held_out_masks_with_a_million -> own_distances_set_to_a_large_number
def knn_held_out_labels(X, y, subjects, k):
    D = knn_distances(X, X)
    D[subjects[:, None] == subjects] = 1e6
    return knn_vote(y[knn_neighbours(D, k)])
