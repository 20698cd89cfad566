"""A linear classifier: its scores, its labels, its geometry, and how often it is right.

A linear classifier gives each row x a score,

    s = w0 + w·x

and labels it by the sign of that score. The points whose score is 0 form a hyperplane, the
decision boundary. LDA, logistic regression and the linear SVM differ only in how they choose
w0 and w. Here both are given.

X is (M, N), with one row per sample and no column of ones; w is (N,) and is never all zeros;
w0 is a number. Labels are −1 and +1. Arrays may hold integers. No function may change its
arguments. Use NumPy only: scikit-learn and SciPy are off limits.
"""

import numpy as np


def linear_scores(w0: float, w: np.ndarray, X: np.ndarray) -> np.ndarray:
    """The score of each row.

    Returns scores, of shape (M,).

    >>> linear_scores(-5.0, np.array([3.0, 4.0]), np.array([[2, 1], [0, 0]])).tolist()
    [5.0, -5.0]
    """
    ### BEGIN SOLUTION
    return w0 + X @ w
    ### END SOLUTION


def linear_labels(w0: float, w: np.ndarray, X: np.ndarray) -> np.ndarray:
    """The label of each row: +1 where its score is 0 or more, and −1 where it is below 0.

    Returns labels, of shape (M,). Note the tie rule: a row on the boundary gets +1.

    >>> linear_labels(-5.0, np.array([3.0, 4.0]), np.array([[2, 1], [0, 0], [3, -1]])).tolist()
    [1, -1, 1]
    """
    ### BEGIN SOLUTION
    return np.where(linear_scores(w0, w, X) >= 0, 1, -1)
    ### END SOLUTION


def hyperplane_distances(w0: float, w: np.ndarray, X: np.ndarray) -> np.ndarray:
    """The signed Euclidean distance from each row to the boundary. Derive it from the score.

    Doubling both w0 and w doubles every score but moves nothing, so it changes no distance.
    Returns distances, of shape (M,): positive on the side labelled +1, negative on the other.

    >>> hyperplane_distances(-5.0, np.array([3.0, 4.0]), np.array([[2, 1], [0, 0]])).tolist()
    [1.0, -1.0]
    """
    ### BEGIN SOLUTION
    return linear_scores(w0, w, X) / np.linalg.norm(w)
    ### END SOLUTION


def nearest_boundary_points(w0: float, w: np.ndarray, X: np.ndarray) -> np.ndarray:
    """For each row, the point of the boundary that is nearest to it in Euclidean distance.

    The way there is the smallest change of the features that brings the label to a tie.
    Returns points, a float array (M, N).

    >>> points = nearest_boundary_points(-5.0, np.array([3.0, 4.0]), np.array([[2, 1], [0, 0]]))
    >>> points.round(6).tolist()
    [[1.4, 0.2], [0.6, 0.8]]
    """
    ### BEGIN SOLUTION
    normal = w / np.linalg.norm(w)
    return X - np.outer(hyperplane_distances(w0, w, X), normal)
    ### END SOLUTION


def label_accuracy(y: np.ndarray, predicted: np.ndarray) -> float:
    """The fraction of rows whose predicted label is the true one.

    y holds the true labels and predicted the classifier's. Each is (M,).
    Returns accuracy, a number from 0 to 1.

    >>> float(label_accuracy(np.array([-1, -1, -1, 1]), np.array([-1, -1, -1, -1])))
    0.75
    """
    ### BEGIN SOLUTION
    return float(np.mean(y == predicted))
    ### END SOLUTION


def balanced_label_accuracy(y: np.ndarray, predicted: np.ndarray) -> float:
    """The accuracy within each true class, averaged so that the two classes count equally.

    Always answering with the commoner label can earn a high plain accuracy. Here it earns 0.5.
    y and predicted are (M,). Both labels occur in y, though perhaps not in predicted.
    Returns accuracy, a number from 0 to 1.

    >>> float(balanced_label_accuracy(np.array([-1, -1, -1, 1]), np.array([-1, -1, -1, -1])))
    0.5
    """
    ### BEGIN SOLUTION
    return float(np.mean([np.mean(predicted[y == label] == label) for label in (-1, 1)]))
    ### END SOLUTION
