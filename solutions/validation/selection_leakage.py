"""How to find a signal in pure noise, and how not to.

With thousands of features and a few dozen rows, it is tempting to keep only the features that
correlate best with the labels, and then to cross-validate. Here you do that on purpose, and then
do it properly. Afterwards, `mlex plot selection_leakage` runs both on data with no signal at all.

y is (M,), and holds the labels -1 and +1. Both occur in y, and in every fold's training rows.
folds is a list of (train, test) pairs of row indices, which tests every row once.
`predict = fit(X_rows, y_rows)` trains a classifier on the selected columns, in any order.
`predict(X_rows)` needs the same columns in the same order, and gives a label for each row.

X is (M, N), with one row per sample, and may hold integers. No function may change its
arguments. Use NumPy only: scikit-learn and SciPy are off limits.
"""

from collections.abc import Callable

import numpy as np

Folds = list[tuple[np.ndarray, np.ndarray]]


def label_correlations(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Pearson's correlation of each feature with the labels.

    That is their covariance, divided by the SD of the feature and by the SD of y.
    Returns r, of shape (N,), from -1 to 1. A column whose values are all equal gets 0.

    >>> X = np.array([[0, 5, 3, 1], [0, 5, 3, 3], [2, 1, 3, 3], [2, 1, 3, 5]])
    >>> label_correlations(X, np.array([-1, -1, 1, 1])).round(3).tolist()
    [1.0, -1.0, 0.0, 0.707]
    """
    ### BEGIN SOLUTION
    covariances = (y - y.mean()) @ (X - X.mean(axis=0)) / len(y)
    varies = np.ptp(X, axis=0) > 0
    return np.divide(covariances, X.std(axis=0) * y.std(), out=np.zeros(X.shape[1]), where=varies)
    ### END SOLUTION


def top_k_features(X: np.ndarray, y: np.ndarray, k: int) -> np.ndarray:
    """Screen the features. 1 <= k <= N.

    Returns columns, an integer array (k,), in any order: the indices of the k features with the
    largest absolute correlation with y. A tie for the last place may go either way.

    >>> X = np.array([[0, 5, 3, 1], [0, 5, 3, 3], [2, 1, 3, 3], [2, 1, 3, 5]])
    >>> sorted(top_k_features(X, np.array([-1, -1, 1, 1]), 2).tolist())
    [0, 1]
    """
    ### BEGIN SOLUTION
    return np.argsort(-np.abs(label_correlations(X, y)))[:k]
    ### END SOLUTION


def leaky_cv_accuracy(fit: Callable, X: np.ndarray, y: np.ndarray, k: int, folds: Folds) -> float:
    """The wrong way, on purpose: select k features once, from all the rows, then cross-validate.

    Each fold's classifier is still fitted on its training rows only.
    Returns accuracy, pooled over the folds: the fraction of the M rows that are predicted rightly.

    >>> def fit(X, y):
    ...     return lambda X_new: np.sign(X_new @ (y @ X))
    >>> X = np.array([[1, 2], [1, 1], [-1, -2], [-1, 2], [-3, 2], [1, -2]])
    >>> y, rows = np.array([1, 1, -1, 1, 1, -1]), np.arange(6)
    >>> folds = [(rows[:3], rows[3:]), (rows[3:], rows[:3])]
    >>> float(leaky_cv_accuracy(fit, X, y, 1, folds))
    1.0
    """
    ### BEGIN SOLUTION
    X_kept = X[:, top_k_features(X, y, k)]
    hits = 0
    for train, test in folds:
        predict = fit(X_kept[train], y[train])
        hits += np.sum(predict(X_kept[test]) == y[test])
    return hits / len(y)
    ### END SOLUTION


def honest_cv_accuracy(fit: Callable, X: np.ndarray, y: np.ndarray, k: int, folds: Folds) -> float:
    """The right way: select k features afresh in each fold, from its training rows alone.

    Returns accuracy, pooled over the folds in the same way.

    >>> def fit(X, y):
    ...     return lambda X_new: np.sign(X_new @ (y @ X))
    >>> X = np.array([[1, 2], [1, 1], [-1, -2], [-1, 2], [-3, 2], [1, -2]])
    >>> y, rows = np.array([1, 1, -1, 1, 1, -1]), np.arange(6)
    >>> folds = [(rows[:3], rows[3:]), (rows[3:], rows[:3])]
    >>> float(honest_cv_accuracy(fit, X, y, 1, folds))
    0.5
    """
    ### BEGIN SOLUTION
    hits = 0
    for train, test in folds:
        X_kept = X[:, top_k_features(X[train], y[train], k)]
        predict = fit(X_kept[train], y[train])
        hits += np.sum(predict(X_kept[test]) == y[test])
    return hits / len(y)
    ### END SOLUTION
