import numpy as np
import pytest
from sklearn.linear_model import LinearRegression, Ridge

from reference import interpolation


@pytest.fixture
def wide():
    rng = np.random.default_rng(0)
    return rng.normal(size=(4, 9)), rng.normal(size=4)


def test_the_minimum_norm_fit_is_ridge_with_a_vanishing_penalty(wide):
    twin = Ridge(alpha=1e-10, fit_intercept=False).fit(*wide)
    np.testing.assert_allclose(interpolation.minimum_norm_fit(*wide), twin.coef_)


def test_gradient_descent_ends_at_the_nearest_perfect_fit(wide):
    X, y = wide
    w = w_start = np.arange(9.0)
    for _ in range(2000):
        w = w - X.T @ (X @ w - y) / np.linalg.norm(X, 2) ** 2
    np.testing.assert_allclose(interpolation.nearest_perfect_fit(X, y, w_start), w)


@pytest.mark.parametrize("width", [2, 4, 7])
def test_errors_agree_with_scikit_learn(wide, width):
    X, y = wide
    sets = (X, y), (np.cos(X[:3]), y[1:])
    twin = LinearRegression(fit_intercept=False).fit(X[:, :width], y)
    errors = [[np.mean((twin.predict(rows[:, :width]) - targets) ** 2)] for rows, targets in sets]
    ours = interpolation.errors_by_width(*sets[0], *sets[1], [width])
    np.testing.assert_allclose(ours, errors, atol=1e-12)


def test_more_features_than_rows_do_not_fit_equal_rows_with_different_targets():
    X = np.array([[1, 2, 3], [1, 2, 3]])
    assert not interpolation.fits_any_targets(X)
    assert not interpolation.fits_these_targets(X, np.array([1, 2]))
    assert interpolation.fits_these_targets(X, np.array([2, 2]))
