"""k nearest neighbours in plain Python, one query row at a time."""

import heapq
import math
import statistics

import numpy as np


def knn_distances(X_query: np.ndarray, X_train: np.ndarray) -> np.ndarray:
    training_rows = X_train.tolist()
    return np.array([[math.dist(a, b) for b in training_rows] for a in X_query.tolist()])


def knn_neighbours(D: np.ndarray, k: int) -> np.ndarray:
    nearest = [heapq.nsmallest(k, zip(row, range(len(row)))) for row in D.tolist()]
    return np.array([[index for _, index in pairs] for pairs in nearest])


def knn_vote(votes: np.ndarray) -> np.ndarray:
    """Of equally common values, `mode` returns the one that it meets first."""
    return np.array([statistics.mode(row) for row in votes.tolist()])


def knn_predict(
    X_train: np.ndarray, y_train: np.ndarray, X_query: np.ndarray, k: int
) -> np.ndarray:
    return knn_vote(np.take(y_train, knn_neighbours(knn_distances(X_query, X_train), k)))


def knn_held_out_labels(X: np.ndarray, y: np.ndarray, subjects: np.ndarray, k: int) -> np.ndarray:
    """From one table of distances, in which a subject's own rows are infinitely far away."""
    D = np.where(subjects[:, None] == subjects, np.inf, knn_distances(X, X))
    return knn_vote(np.take(y, knn_neighbours(D, k)))
