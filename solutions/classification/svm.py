"""The support vector machine: the widest margin that the data will pay for.

A linear classifier gives a row x the score w0 + x·w. The SVM wants every row of class +1 to score
at least +1, and every row of class −1 at most −1. The band between those two scores is the margin.
A row's slack is how far its score falls short of what its class wants. The SVM minimises

    J(w0, w) = ‖w‖² / 2 + C · (the sum of the slacks)

A small C buys a wide margin with much slack, and a large C does the reverse. J is C·M times
the mean hinge loss plus lam·‖w‖² / (2M), with lam = 1/C. The intercept w0 is not penalised.

X is (M, N), with one row per sample, and N may be larger than M. y is (M,), and holds −1 and +1.
w0 is a number, w is (N,), and C > 0. Arrays may hold integers. No function may change its
arguments. Use NumPy only: scikit-learn and SciPy are off limits.
"""

from collections.abc import Callable

import numpy as np


def svm_margin_width(w: np.ndarray) -> float:
    """The distance between the plane of score −1 and the plane of score +1. Derive it.

    w is not all zeros.
    Returns width, a number.

    >>> float(svm_margin_width(np.array([0.0, -4.0])))
    0.5
    """
    ### BEGIN SOLUTION
    return float(2 / np.linalg.norm(w))
    ### END SOLUTION


def svm_slack(w0: float, w: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """How far each row's score falls short of what its class wants, or 0 if it does not.

    Returns slack, of shape (M,).

    >>> svm_slack(-1.0, np.array([0.5]), np.array([[6], [3], [3]]), np.array([1, 1, -1])).tolist()
    [0.0, 0.5, 1.5]
    """
    ### BEGIN SOLUTION
    return np.maximum(0.0, 1 - y * (w0 + X @ w))
    ### END SOLUTION


def svm_objective(w0: float, w: np.ndarray, X: np.ndarray, y: np.ndarray, C: float) -> float:
    """The objective J above.

    Returns J, a number.

    >>> X, y = np.array([[6], [3], [3]]), np.array([1, 1, -1])
    >>> float(svm_objective(-1.0, np.array([0.5]), X, y, 3.0))
    6.125
    """
    ### BEGIN SOLUTION
    return float(w @ w / 2 + C * svm_slack(w0, w, X, y).sum())
    ### END SOLUTION


def svm_support_mask(
    w0: float, w: np.ndarray, X: np.ndarray, y: np.ndarray, tol: float
) -> np.ndarray:
    """Mark the support vectors: the rows that have slack, or lie on their own edge of the margin.

    Any other row could be deleted, and the best fit would stay where it is. No solver is exact, so
    a row counts as on its edge if its score is within tol of it, or exactly tol from it.
    Returns is_support, a boolean array (M,).

    >>> X, y = np.array([[6], [4], [3], [-1]]), np.array([1, 1, -1, -1])
    >>> np.asarray(svm_support_mask(-1.0, np.array([0.5]), X, y, 0.01)).tolist()
    [False, True, True, False]
    """
    ### BEGIN SOLUTION
    return y * (w0 + X @ w) <= 1 + tol
    ### END SOLUTION


def svm_fit(X: np.ndarray, y: np.ndarray, C: float) -> tuple[float, np.ndarray]:
    """Minimise J. Any method is right whose J is at most 1% above the least possible.

    Both classes are present, and X is not centred. You will meet at most 30 rows and 30 features,
    and C from 0.01 to 10.

    Plain gradient steps crawl, because a slack has a corner. A method that gets there replaces
    each slack by a parabola that touches it from above. Start from zeros, and repeat 300 times:

    1. For each row, let d = max(|y − score|, 1e-6), with the current scores.
    2. Holding d fixed, find the w0 and w that minimise

           ‖w‖² / 2 + the sum over rows of C / (4d) · (y·(1 + d) − score)²

       This is ridge regression with a weight on each row: one linear system.

    Returns (w0, w): a number, and an array of shape (N,).

    >>> w0, w = svm_fit(np.array([[1], [5], [9]]), np.array([-1, 1, 1]), 10.0)
    >>> round(float(w0), 1), round(float(w[0]), 1)
    (-1.5, 0.5)
    """
    ### BEGIN SOLUTION
    design = np.column_stack([np.ones(len(X)), X])
    penalty = np.diag([0.0] + [1.0] * X.shape[1])
    weights = np.zeros(design.shape[1])
    for _ in range(300):
        d = np.maximum(np.abs(y - design @ weights), 1e-6)
        weighted = design.T * (C / (2 * d))
        weights = np.linalg.solve(weighted @ design + penalty, weighted @ (y * (1 + d)))
    return float(weights[0]), weights[1:]
    ### END SOLUTION


def svm_choose_c(
    fit: Callable, X: np.ndarray, y: np.ndarray, subjects: np.ndarray, candidates: list[float]
) -> tuple[np.ndarray, float]:
    """Choose C by how well it classifies people that the model has never seen.

    subjects is (M,): whole numbers, in no order, that say whom each row came from. For each C among
    the candidates, hold out one subject at a time. Train on all the other rows with the given
    `w0, w = fit(X_train, y_train, C)`, and classify the held-out rows: +1 for a score of 0 or
    more, and −1 otherwise.
    Returns (errors, best_C). errors has one entry per candidate, in the order given: the number of
    misclassified rows, summed over subjects. best_C has the fewest errors. On a tie it is the
    smallest such C, which has the widest margin. The candidates are not sorted.

    >>> def fit(X_train, y_train, C):
    ...     return -C, np.array([1.0])
    >>> X, y = np.array([[1], [4], [2], [5]]), np.array([-1, 1, -1, 1])
    >>> errors, best_C = svm_choose_c(fit, X, y, np.array([7, 7, 3, 3]), [3.5, 9.0, 2.5])
    >>> [int(count) for count in errors], float(best_C)
    ([0, 2, 0], 2.5)
    """
    ### BEGIN SOLUTION
    errors = np.zeros(len(candidates), dtype=int)
    for place, C in enumerate(candidates):
        for subject in np.unique(subjects):
            held_out = subjects == subject
            w0, w = fit(X[~held_out], y[~held_out], C)
            labels = np.where(w0 + X[held_out] @ w >= 0, 1, -1)
            errors[place] += np.sum(labels != y[held_out])
    return errors, min(C for C, count in zip(candidates, errors) if count == errors.min())
    ### END SOLUTION
