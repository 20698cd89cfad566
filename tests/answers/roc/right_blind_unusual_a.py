import statistics
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict, namedtuple

import numpy as np

Counts = namedtuple("Counts", "tp fp fn tn")


def confusion_counts(y, predicted):
    tally = Counter(zip(predicted.tolist(), y.tolist()))
    return Counts(tally[1, 1], tally[1, -1], tally[-1, 1], tally[-1, -1])


def precision_at_prevalence(tpr, fpr, prevalence):
    if tpr == 0:
        return 0
    return 1 / (1 + fpr / tpr * (1 / prevalence - 1))


def roc_points(y, scores):
    # Build the curve from (1, 1) downwards, and turn it round.
    levels = sorted(set(scores.tolist()))
    rates = []
    for label in (-1, 1):
        own = sorted(scores[y == label].tolist())
        rates.append(np.array([1 - bisect_left(own, t) / len(own) for t in levels] + [0])[::-1])
    return tuple(rates)


def roc_area(y, scores):
    # Mann-Whitney, from midranks.
    ordered, positives = sorted(scores.tolist()), scores[y > 0].tolist()
    ranks = sum(bisect_left(ordered, s) + bisect_right(ordered, s) + 1 for s in positives) / 2
    n = len(positives)
    return (ranks - n * (n + 1) / 2) / (n * (len(y) - n))


def subject_roc_area(y, scores, subjects):
    people = defaultdict(list)
    for who, label, score in zip(subjects.tolist(), y.tolist(), scores.tolist()):
        people[who, label].append(score)
    means = np.array([statistics.mean(own) for own in people.values()])
    return roc_area(np.array([label for _, label in people]), means)
