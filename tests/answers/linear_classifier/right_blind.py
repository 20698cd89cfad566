import numpy as np


def linear_scores(w0: float, w: np.ndarray, X: np.ndarray) -> np.ndarray:
    return np.einsum("ij,j->i", X, w) + w0


def linear_labels(w0: float, w: np.ndarray, X: np.ndarray) -> np.ndarray:
    return 2 * (linear_scores(w0, w, X) >= 0) - 1


def hyperplane_distances(w0: float, w: np.ndarray, X: np.ndarray) -> np.ndarray:
    return linear_scores(w0, w, X) / np.sqrt(np.sum(w**2))


def nearest_boundary_points(w0: float, w: np.ndarray, X: np.ndarray) -> np.ndarray:
    return X - np.outer(linear_scores(w0, w, X), w) / np.dot(w, w)


def label_accuracy(y: np.ndarray, predicted: np.ndarray) -> float:
    return np.count_nonzero(y == predicted) / len(y)


def balanced_label_accuracy(y: np.ndarray, predicted: np.ndarray) -> float:
    return sum(label_accuracy(y[y == c], predicted[y == c]) for c in (-1, 1)) / 2
