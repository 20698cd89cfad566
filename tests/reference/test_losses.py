import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn import metrics
from sklearn.linear_model import LinearRegression, QuantileRegressor

from reference import losses, ridge

RNG = np.random.default_rng(0)
X, Y, SCORES = RNG.normal(1, 1, (13, 2)), RNG.normal(3, 2, 13), RNG.normal(0, 2, 13)
LABELS = np.where(Y > 3, 1, -1)


def test_mean_losses_agree_with_scikit_learn():
    pairs = [
        (2 * losses.squared_loss_by_row(Y, SCORES), metrics.mean_squared_error(Y, SCORES)),
        (losses.absolute_loss_by_row(Y, SCORES), metrics.mean_absolute_error(Y, SCORES)),
        (losses.hinge_loss_by_row(LABELS, SCORES), metrics.hinge_loss(LABELS, SCORES)),
        (
            losses.log_loss_by_row(LABELS, SCORES),
            metrics.log_loss(LABELS, 1 / (1 + np.exp(-SCORES))),
        ),
    ]
    assert_allclose([ours.mean() for ours, _ in pairs], [theirs for _, theirs in pairs])


def test_ridge_is_one_case_of_the_recipe():
    w = np.array([2.0, -1.0])
    objective = losses.loss_plus_penalty(
        0.0, w, X, Y, losses.squared_loss_by_row, lambda w: w @ w / (2 * len(Y)), 3.0
    )
    assert objective == pytest.approx(ridge.ridge_loss(w, X, Y, 3.0))


def test_the_weighted_fit_agrees_with_scikit_learn():
    importance = np.exp(SCORES)
    twin = LinearRegression().fit(X, Y, sample_weight=importance)
    ours = losses.importance_weighted_fit(X, Y, importance)
    assert_allclose(np.hstack(ours), [twin.intercept_, *twin.coef_])


def test_the_least_absolute_fit_is_scikit_learns_median_regression():
    twin = QuantileRegressor(quantile=0.5, alpha=0).fit(X, Y)
    assert_allclose(np.hstack(losses.least_absolute_fit(X, Y)), [twin.intercept_, *twin.coef_])
