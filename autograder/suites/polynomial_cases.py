"""Data on which polynomial fits are well conditioned, whatever the seed."""

import numpy as np


def spread_x(lab, rows):
    """One x from each of equal slices of [−0.8, 0.95], shuffled.

    On exactly [−1, 1], an answer that rescales x would go unnoticed.
    """
    slices = lab.rng.permutation(rows) + lab.rng.uniform(0.2, 0.8, rows)
    return -0.8 + 1.75 * slices / rows


def noisy_curve(lab, rows):
    """Points that no polynomial of low degree passes through, with a mean far from 0."""
    x = spread_x(lab, rows)
    return x, lab.rng.uniform(1.5, 2.5) + np.sin(4 * x + 0.5) + lab.rng.normal(0, 0.3, rows)
