import numpy as np
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import learning_curve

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


def test_learning_curves_agree_with_scikit_learn():
    rng = np.random.default_rng(0)
    X, y, sizes = rng.normal(size=(30, 2)), rng.normal(size=30), [5, 12, 20]
    orders = np.array([rng.permutation(20) for _ in range(3)])
    splits = [(order, np.arange(20, 30)) for order in orders]
    _, train, test = learning_curve(
        LinearRegression(), X, y, train_sizes=sizes, cv=splits, scoring="neg_mean_squared_error"
    )
    data = X[:20], y[:20], X[20:], y[20:]
    ours = generalization.repeated_learning_curves(
        lambda X, y: LinearRegression().fit(X, y).predict, *data, sizes, orders
    )
    np.testing.assert_allclose(ours, [-train.T, -test.T])
