"""Judging a classifier by its two kinds of error, at one threshold and at all of them.

A row is positive if its true label is +1, and negative if it is −1. A threshold t turns scores
into predictions: a row is predicted +1 when its score is t or more. Then

    TPR = the fraction of positive rows that are predicted +1    (sensitivity)
    FPR = the fraction of negative rows that are predicted +1    (1 − specificity)

The ROC curve plots TPR against FPR as t falls. The area under it is the AUC.

y is (M,), and holds −1 and +1. Wherever there are scores, both labels occur in y. scores is (M,):
any finite numbers, in any order, higher for rows that seem more likely to be +1. Two scores are
tied only if they are exactly equal. Arrays may hold integers. No function may change its
arguments. Use NumPy only: scikit-learn and SciPy are off limits.
"""

import numpy as np


def confusion_counts(y: np.ndarray, predicted: np.ndarray) -> tuple[int, int, int, int]:
    """Count the four kinds of outcome. predicted is (M,), and holds −1 and +1.

    Returns (tp, fp, fn, tn): the numbers of true positives, false positives, false negatives and
    true negatives. A false positive is a row that is predicted +1 and is truly −1.

    >>> counts = confusion_counts(np.array([1, -1, -1, -1]), np.array([1, 1, 1, -1]))
    >>> [int(count) for count in counts]
    [1, 2, 0, 1]
    """

    ### BEGIN SOLUTION
    def count(truth: int, prediction: int) -> int:
        return int(np.sum((y == truth) & (predicted == prediction)))

    return count(1, 1), count(-1, 1), count(1, -1), count(-1, -1)
    ### END SOLUTION


def precision_at_prevalence(tpr: float, fpr: float, prevalence: float) -> float:
    """Of the rows predicted +1, the fraction that truly are, in a new population. Derive it.

    A study often has as many patients as controls, and a clinic does not. tpr and fpr stay the
    same there, and are not both 0. prevalence is the fraction of that population that is positive,
    strictly between 0 and 1.
    Returns precision, a number.

    >>> round(float(precision_at_prevalence(0.9, 0.1, 0.01)), 4)
    0.0833
    """
    ### BEGIN SOLUTION
    true_alarms, false_alarms = tpr * prevalence, fpr * (1 - prevalence)
    return true_alarms / (true_alarms + false_alarms)
    ### END SOLUTION


def roc_points(y: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The points of the ROC curve.

    The first is (0, 0), for a threshold above every score. Then comes one point for each of the K
    distinct scores, taken as t from the highest to the lowest. So tied rows cross the threshold
    together. Keep every point, even where several lie on a straight line.
    Returns (fpr, tpr), each (K + 1,).

    >>> fpr, tpr = roc_points(np.array([-1, 1, -1, 1]), np.array([0.5, 0.9, 0.1, 0.5]))
    >>> fpr.tolist(), tpr.tolist()
    ([0.0, 0.0, 0.5, 1.0], [0.0, 0.5, 1.0, 1.0])
    """
    ### BEGIN SOLUTION
    thresholds = np.append(np.inf, np.unique(scores)[::-1])

    def share_at_or_above(group: np.ndarray) -> np.ndarray:
        below = np.searchsorted(np.sort(group), thresholds)
        return (len(group) - below) / len(group)

    return share_at_or_above(scores[y == -1]), share_at_or_above(scores[y == 1])
    ### END SOLUTION


def roc_area(y: np.ndarray, scores: np.ndarray) -> float:
    """The area under the ROC curve, with its points joined by straight lines.

    It equals the chance that a random positive row outscores a random negative one, if a tie counts
    as one half. Use either definition.
    Returns auc, a number from 0 to 1.

    >>> float(roc_area(np.array([-1, 1, -1, 1]), np.array([0.5, 0.9, 0.1, 0.5])))
    0.875
    """
    ### BEGIN SOLUTION
    fpr, tpr = roc_points(y, scores)
    return float(np.diff(fpr) @ (tpr[:-1] + tpr[1:]) / 2)
    ### END SOLUTION


def subject_roc_area(y: np.ndarray, scores: np.ndarray, subjects: np.ndarray) -> float:
    """The AUC over subjects, where each has been scanned one or more times.

    A diagnosis is about a person, and ten scans of one person are not ten people. So give each
    subject one score, the mean of their rows' scores, and let every subject count once.
    subjects is (M,): each row's subject, as any integer. A subject's rows all have the same label,
    and need not be next to each other.
    Returns auc, a number from 0 to 1.

    >>> y, subjects = np.array([1, -1, 1, -1]), np.array([7, 3, 7, 5])
    >>> float(subject_roc_area(y, np.array([9.0, 2.0, 1.0, 4.0]), subjects))
    1.0
    """
    ### BEGIN SOLUTION
    _, first_rows, numbers = np.unique(subjects, return_index=True, return_inverse=True)
    means = np.bincount(numbers, weights=scores) / np.bincount(numbers)
    return roc_area(y[first_rows], means)
    ### END SOLUTION
