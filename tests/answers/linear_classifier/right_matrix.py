import numpy as np


def linear_scores(w0, w, X):
    return np.matrix(X) * np.matrix(w).T + w0


def linear_labels(w0, w, X):
    signs = np.sign(linear_scores(w0, w, X))
    signs[signs == 0] = 1
    return signs


def hyperplane_distances(w0, w, X):
    anchor = -w0 * w / w.dot(w)
    return (X - anchor).dot(w / np.sqrt(w.dot(w)))


def nearest_boundary_points(w0, w, X):
    projector = np.eye(len(w)) - np.outer(w, w) / w.dot(w)
    return X.dot(projector) - w0 * w / w.dot(w)


def label_accuracy(y, predicted):
    return 1 - np.abs(y - predicted).mean() / 2


def balanced_label_accuracy(y, predicted):
    return 0.5 + (predicted[y > 0].mean() - predicted[y < 0].mean()) / 4
