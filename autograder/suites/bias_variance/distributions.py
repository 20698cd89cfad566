"""Whether a sample can have come from a distribution.

Each test is a Chernoff bound, so a true sample fails it with probability below 2·exp(−SURPRISE).
The suite makes fewer than 500 of them, and so fails a right answer less than once in 1e10 runs.
"""

import math

import numpy as np

SURPRISE = 30

_Z_EDGES = np.array([-np.inf, -2.0, -1.2, -0.5, 0.0, 0.5, 1.2, 2.0, np.inf])
_Z_SHARES = np.diff([math.erf(edge / math.sqrt(2)) / 2 for edge in _Z_EDGES])


def is_uniform(values, low, high):
    counts = np.histogram(values, 8, (low, high))[0]
    margin = (high - low) * SURPRISE / len(values)
    fills_the_range = low <= values.min() < low + margin and high - margin < values.max() <= high
    return fills_the_range and _has_shares(counts, np.full(8, 1 / 8))


def is_gaussian(values, mean, sd):
    z = (values - mean) / sd
    counts = np.histogram(z, _Z_EDGES)[0]
    return has_mean_zero(z) and has_sd_one(z) and _has_shares(counts, _Z_SHARES)


def has_mean_zero(z):
    return len(z) * z.mean() ** 2 / 2 < SURPRISE


def has_sd_one(z):
    power = np.mean(z**2)
    return len(z) * (power - 1 - np.log(power)) / 2 < SURPRISE


def _has_shares(counts, shares):
    total = counts.sum()
    seen = np.clip(counts / total, 1e-12, 1 - 1e-12)
    divergence = seen * np.log(seen / shares) + (1 - seen) * np.log((1 - seen) / (1 - shares))
    return total * divergence.max() < SURPRISE
