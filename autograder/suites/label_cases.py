"""Inputs with labels −1 and +1. The classes are shuffled, since sorted rows would hide slips."""

import numpy as np


def shuffled_labels(lab, negatives, positives):
    return lab.rng.permutation(np.repeat([-1, 1], [negatives, positives]))


def true_and_predicted(lab, dtype=int):
    """Labels in which each of the four kinds of outcome occurs a different number of times."""
    counts = 1 + lab.rng.permutation(19)[:4]
    pairs = np.repeat([[1, 1], [-1, 1], [1, -1], [-1, -1]], counts, axis=0)
    return tuple(lab.rng.permutation(pairs).T.astype(dtype))
