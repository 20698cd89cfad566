import copy

import numpy as np

from mlex.author import checks

from .drawing import (
    TrueFunction,
    agree,
    curve_faults,
    large_sample,
    noise_faults,
    sample,
    source_faults,
    x_faults,
)
from .watching import watch_simulation

LARGE_SAMPLE = 3000


@checks("draw_training_set")
def test_draw_without_noise(lab):
    """With noise_sd = 0, each y is exactly h(x)."""
    curve = TrueFunction(lab)
    for m in (3, 1, 8):
        for text, mistake in curve_faults(sample(lab, curve, m, 0.0, lab.generator()), curve):
            lab.fail(text, mistake)


@checks("draw_training_set")
def test_draw_source(lab):
    """All of the randomness comes from rng."""
    curve, rng = TrueFunction(lab), lab.generator()
    generators = [rng, copy.deepcopy(rng), lab.generator(), rng]
    for text, mistake in source_faults(*[sample(lab, curve, 9, 0.5, g) for g in generators]):
        lab.fail(text, mistake)


@checks("draw_training_set")
def test_draw_distributions(lab):
    """In large samples, x is uniform on [−1, 1] and the noise is Gaussian with SD noise_sd."""
    # A small sample first: broadcast into a square, a large one could not be sent back.
    small = sample(lab, TrueFunction(lab), 4, 1.0, lab.generator())
    sds = [round(lab.rng.uniform(0.15, 0.3), 2), round(lab.rng.uniform(3, 5), 1)]
    samples = [large_sample(lab, LARGE_SAMPLE, sd) for sd in sds]
    for faults in [*(x_faults(drawn.x) for drawn in samples), noise_faults(small, samples)]:
        for text, mistake in faults:
            lab.fail(text, mistake)


def toy_fit(x, y):
    """Not a serious model. It depends on every point, and on which x goes with which y."""
    return lambda x_new: y.mean() + np.mean(x * y) * np.tanh(x_new + 0.3)


@checks("simulate_predictions")
def test_simulate_by_hand(lab):
    """Three sets, small enough to do by hand, with a model that predicts mean(y) + x."""

    def make_set(i):
        return np.array([0.1, 0.2, 0.4, 0.8]) / (i + 1), np.array([1.0, 2.0, 3.0, 4.0]) + 10 * i

    def fit(x, y):
        return lambda x_new: y.mean() + x_new

    watch_simulation(lab, make_set, fit, np.array([0.0, 1.0]), 3)


@checks("simulate_predictions")
def test_simulate_random(lab):
    """Each row comes from its own fresh set: for many sets or one, and for integer test points."""
    grids = [lab.rng.uniform(-1, 1, 3), np.array([1, -1, 0, 2]), lab.rng.uniform(-1, 1, 1)]
    for x_test, n_sets in zip([*grids, lab.rng.uniform(-1, 1, 2)], [5, 3, 2, 1]):
        phases, levels = lab.rng.uniform(1, 3, (2, 6))

        def make_set(i, phases=phases, levels=levels):
            return np.sin(phases * (i + 1)), levels + np.sqrt(i + 1)

        watch_simulation(lab, make_set, toy_fit, x_test, n_sets)


@checks("decompose")
def test_decompose_by_hand(lab):
    """Two models at three test points, small enough to do by hand."""
    predictions, truth = np.array([[1.0, 4.0, 6.0], [3.0, 8.0, 10.0]]), np.array([1.0, 7.0, 4.0])
    lab.compare(predictions, truth, 2.0, expected=(6.0, 3.0, 13.0))


@checks("decompose")
def test_decompose_random(lab):
    """Models whose bias and spread differ from point to point, as floats and as integers."""
    for n_sets, points, noise_sd in [(6, 4, 0.3), (3, 7, 2.5), (5, 5, 0.0), (4, 1, 0.7)]:
        truth = lab.rng.normal(2, 2, points)
        bias = lab.rng.uniform(1, 2, points) * (-1) ** np.arange(points)
        scatter = lab.rng.normal(size=(n_sets, points)) * lab.rng.uniform(0.3, 1.5, points)
        lab.compare(truth + bias + scatter, truth, noise_sd, scale=0.01)
    lab.compare(lab.rng.permutation(40)[:15].reshape(5, 3), lab.rng.integers(0, 9, 3), 1.5)


@checks("decompose")
def test_decompose_extremes(lab):
    """A model that always returns h has no bias and no variance. One set alone has no variance."""
    truth = lab.rng.normal(2, 2, 4)
    lab.compare(np.tile(truth, (3, 1)), truth, 0.4, scale=0.01)
    lab.compare(lab.rng.normal(size=(1, 4)), truth, 0.6, scale=0.01)


@checks("decompose")
def test_decompose_repeats(lab):
    """The same arguments give the same expected error."""
    arguments = lab.rng.normal(size=(3, 2)), lab.rng.normal(size=2), 0.8
    totals = [
        lab.parts(lab.call(*arguments), "bias2", "variance", "expected_mse")[2] for _ in range(2)
    ]
    first, second = (lab.array(total, "expected_mse") for total in totals)
    if not agree(first, second):
        lab.fail(f"expected_mse was {first:.4g}, and then {second:.4g}.", "noise_sampled")
