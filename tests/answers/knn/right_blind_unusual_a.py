import heapq
import math
from collections import Counter

import numpy as np


def knn_distances(X_query, X_train):
    columns = [
        [math.sqrt(math.fsum((a - b) ** 2 for a, b in zip(q, t))) for q in X_query.tolist()]
        for t in X_train.tolist()
    ]
    return np.array(columns).T


def knn_neighbours(D, k):
    rows = [heapq.nsmallest(k, range(len(d)), key=lambda i: (d[i], i)) for d in D.tolist()]
    return np.array(rows, dtype=np.int32).reshape(len(D), k)


def knn_vote(votes):
    # most_common breaks a tie in favour of the label that it met first.
    return np.array([Counter(row).most_common(1)[0][0] for row in votes.tolist()], dtype=np.int8)


def knn_predict(X_train, y_train, X_query, k):
    labels = []
    for distances in knn_distances(X_query, X_train):
        ranked = sorted(zip(distances, range(len(y_train)), y_train.tolist()))
        labels.append(knn_vote(np.array([[label for _, _, label in ranked[:k]]]))[0])
    return np.array(labels)


def knn_held_out_labels(X, y, subjects, k):
    everyone = knn_neighbours(knn_distances(X, X), len(X))
    votes = [[y[j] for j in row if subjects[j] != s][:k] for s, row in zip(subjects, everyone)]
    return knn_vote(np.array(votes))
