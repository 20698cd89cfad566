import numpy as np


def knn_distances(X_query, X_train):
    squared = (X_query**2).sum(1)[:, None] - 2 * X_query @ X_train.T + (X_train**2).sum(1)
    return np.sqrt(np.maximum(squared, 0))


def knn_neighbours(D, k):
    left, found = D.astype(float), []
    for _ in range(k):
        found.append(left.argmin(axis=1))
        left[np.arange(len(D)), found[-1]] = np.inf
    return np.transpose(found)


def knn_vote(votes):
    return np.sign(votes.sum(axis=1) + 0.5 * votes[:, 0])


def knn_predict(X_train, y_train, X_query, k):
    return knn_vote(y_train[knn_neighbours(knn_distances(X_query, X_train), k)])


def knn_held_out_labels(X, y, subjects, k):
    D = knn_distances(X, X)
    D[np.equal.outer(subjects, subjects)] = np.inf
    return knn_vote(y[knn_neighbours(D, k)])
