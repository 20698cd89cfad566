import numpy as np
import pytest

from reference import generalization
from solutions.polynomials import bias_variance


def constant_fit(x, y):
    return lambda x_new: np.full(len(x_new), y.mean())


def test_a_constant_fit_has_the_bias_and_variance_of_theory():
    rng, x_test = np.random.default_rng(0), np.array([-1.0, 0.0, 1.0])
    predictions = generalization.simulate_predictions(
        lambda: bias_variance.draw_training_set(lambda x: x, 5, 0.5, rng), constant_fit, x_test, 800
    )
    bias2, variance, _ = generalization.decompose(predictions, x_test, 0.5)
    # The mean of five targets, each with variance 1/3 from x and 1/4 from the noise.
    assert variance == pytest.approx((1 / 3 + 1 / 4) / 5, rel=0.15)
    assert bias2 == pytest.approx(2 / 3, rel=0.01)


def test_the_parts_add_up_to_the_error_on_fresh_targets():
    rng = np.random.default_rng(0)
    truth = rng.normal(size=4)
    predictions = rng.normal(1, 0.7, (6, 4))
    bias2, variance, expected_mse = generalization.decompose(predictions, truth, 0.8)
    targets = truth + rng.normal(0, 0.8, (20_000, 1, 4))
    assert expected_mse == pytest.approx(bias2 + variance + 0.8**2)
    assert expected_mse == pytest.approx(np.mean((predictions - targets) ** 2), rel=0.02)


def test_a_perfect_fit_has_no_variance_though_its_predictions_vary_along_x():
    truth = np.array([-1.0, 1.0])
    assert generalization.decompose(truth[None], truth, 0.0) == (0, 0, 0)
