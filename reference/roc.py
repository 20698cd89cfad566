"""ROC curves by running totals, and their area by comparing every pair."""

import statistics
from collections import Counter, defaultdict

import numpy as np


def confusion_counts(y: np.ndarray, predicted: np.ndarray) -> tuple[int, int, int, int]:
    pairs = Counter(zip(predicted.tolist(), y.tolist()))
    return pairs[1, 1], pairs[1, -1], pairs[-1, 1], pairs[-1, -1]


def precision_at_prevalence(tpr: float, fpr: float, prevalence: float) -> float:
    """By Bayes' rule on odds: an alarm multiplies them by tpr / fpr."""
    return 1 / (1 + (1 / prevalence - 1) * fpr / tpr) if tpr else 0.0


def roc_points(y: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    order = np.argsort(-scores)
    ends_a_tie = np.append(np.diff(scores[order]) != 0, True)
    fp, tp = (np.append(0, np.cumsum(y[order] == label)[ends_a_tie]) for label in (-1, 1))
    return fp / fp[-1], tp / tp[-1]


def roc_area(y: np.ndarray, scores: np.ndarray) -> float:
    return (1 + np.sign(np.subtract.outer(scores[y > 0], scores[y < 0])).mean()) / 2


def subject_roc_area(y: np.ndarray, scores: np.ndarray, subjects: np.ndarray) -> float:
    by_subject = defaultdict(list)
    for subject, label, score in zip(subjects, y, scores):
        by_subject[subject, label].append(score)
    means = [statistics.fmean(each) for each in by_subject.values()]
    return roc_area(np.array([label for _, label in by_subject]), np.array(means))
