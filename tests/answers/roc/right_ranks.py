import numpy as np


def confusion_counts(y, predicted):
    return np.bincount(2 * (predicted < 0) + (y < 0), minlength=4)


def precision_at_prevalence(tpr, fpr, prevalence):
    alarms = np.array([tpr, fpr]) * [prevalence, 1 - prevalence]
    return alarms[0] / alarms.sum()


def roc_points(y, scores):
    above = scores > np.append(np.unique(scores)[::-1], -np.inf)[:, None]
    return np.array([above[:, y < 0].mean(1), above[:, y > 0].mean(1)])


def roc_area(y, scores):
    _, level, ties = np.unique(scores, return_inverse=True, return_counts=True)
    ranks = (np.cumsum(ties) - (ties - 1) / 2)[level]
    P = np.sum(y > 0)
    return (ranks[y > 0].sum() - P * (P + 1) / 2) / (P * (len(y) - P))


def subject_roc_area(y, scores, subjects):
    member = subjects == np.unique(subjects)[:, None]
    return roc_area(np.sign(member @ y), member @ scores / member.sum(1))
