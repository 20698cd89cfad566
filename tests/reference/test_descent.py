import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import Ridge

from reference import descent


def data(rows, columns):
    rng = np.random.default_rng(rows)
    return rng.normal(size=columns), rng.normal(0.5, 1, (rows, columns)), rng.normal(3, 1, rows)


@pytest.mark.parametrize("shape", [(12, 3), (4, 7)])
def test_descent_reaches_scikit_learns_ridge_just_below_the_threshold_and_not_above(shape):
    start, X, y = data(*shape)
    best = Ridge(alpha=3.0, fit_intercept=False).fit(X, y).coef_
    threshold = descent.max_stable_step(X, 3.0)
    below, above = (
        descent.gradient_descent(start, X, y, share * threshold, 3.0, 1000)
        for share in (0.99, 1.01)
    )
    assert_allclose(below[-1], best, atol=1e-6)
    assert np.abs(above[-1] - best).max() > 1e6


def test_a_decay_factor_near_one_does_not_make_a_step_safe():
    y = np.array([10.0, -10.0])
    assert descent.decay_factor(0.02, 1.0, 2) == pytest.approx(0.99)
    assert descent.max_stable_step(y[:, None], 1.0) == pytest.approx(4 / 201)
    assert abs(descent.gradient_descent(np.zeros(1), y[:, None], y, 0.02, 1.0, 1000)[-1, 0]) > 1e4
