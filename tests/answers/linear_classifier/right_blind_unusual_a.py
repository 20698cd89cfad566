import math
from collections import Counter

import numpy as np


def linear_scores(w0, w, X):
    return np.array([math.fsum([w0, *(row * w)]) for row in X])


def linear_labels(w0, w, X):
    return np.array([-1 if s < 0 else 1 for s in linear_scores(w0, w, X)], dtype=np.int8)


def hyperplane_distances(w0, w, X):
    return linear_scores(w0, w, X) / math.hypot(*w)


def nearest_boundary_points(w0, w, X):
    # The least-norm solution of w·step = -score.
    row = np.array([w], dtype=float)
    steps = np.linalg.lstsq(row, -linear_scores(w0, w, X)[None, :], rcond=None)[0]
    return (X.T + steps).T


def label_accuracy(y, predicted):
    return (1 + np.mean(y * predicted)) / 2


def balanced_label_accuracy(y, predicted):
    sizes = Counter(y.tolist())
    missed = math.fsum(0.5 / sizes[a] for a, b in zip(y.tolist(), predicted.tolist()) if a != b)
    return 1 - missed
