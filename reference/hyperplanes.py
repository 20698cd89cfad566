"""A linear classifier's geometry, by least squares, and its accuracy, by products of labels."""

import numpy as np


def linear_scores(w0: float, w: np.ndarray, X: np.ndarray) -> np.ndarray:
    return np.column_stack([np.ones(len(X)), X]) @ np.r_[w0, w]


def linear_labels(w0: float, w: np.ndarray, X: np.ndarray) -> np.ndarray:
    return 1 - 2 * (linear_scores(w0, w, X) < 0)


def _shortest_moves(w0: float, w: np.ndarray, X: np.ndarray) -> np.ndarray:
    """For each row, the change of least norm that cancels its score."""
    return np.linalg.lstsq(w[None], -linear_scores(w0, w, X)[None], rcond=None)[0].T


def hyperplane_distances(w0: float, w: np.ndarray, X: np.ndarray) -> np.ndarray:
    return linear_labels(w0, w, X) * np.linalg.norm(_shortest_moves(w0, w, X), axis=1)


def nearest_boundary_points(w0: float, w: np.ndarray, X: np.ndarray) -> np.ndarray:
    return X + _shortest_moves(w0, w, X)


def label_accuracy(y: np.ndarray, predicted: np.ndarray) -> float:
    return (1 + y @ predicted / len(y)) / 2


def balanced_label_accuracy(y: np.ndarray, predicted: np.ndarray) -> float:
    class_sizes = (len(y) + y * y.sum()) / 2
    return np.sum((1 + y * predicted) / class_sizes) / 4
