import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import Ridge

from reference import spectrum

LAMS = np.array([3.0, 0.3, 30.0])


def fitted(X, y, lam):
    return Ridge(alpha=lam, fit_intercept=False).fit(X, y)


@pytest.mark.parametrize("shape", [(12, 3), (4, 7)])
def test_the_path_and_the_degrees_of_freedom_agree_with_scikit_learn(shape):
    rng = np.random.default_rng(0)
    X, y = rng.normal(1, 1, shape), rng.normal(size=shape[0])
    path = [fitted(X, y, lam).coef_ for lam in LAMS]
    assert_allclose(spectrum.spectral_ridge_path(X, y, LAMS), path)
    hat = fitted(X, np.eye(len(X)), 3.0).predict(X)
    assert spectrum.ridge_degrees_of_freedom(X, 3.0) == pytest.approx(np.trace(hat))


def test_bias_and_variance_agree_with_a_simulation_by_scikit_learn():
    rng = np.random.default_rng(0)
    X, w_true = rng.normal(size=(8, 3)), np.array([2.0, -3.0, 1.0])
    draws = (X @ w_true)[:, None] + rng.normal(0, 0.5, (8, 50_000))
    predictions = fitted(X, draws, 3.0).predict(X)
    simulated = (
        np.mean((predictions.mean(axis=1) - X @ w_true) ** 2),
        predictions.var(axis=1).mean(),
    )
    assert_allclose(
        np.ravel(spectrum.ridge_bias_variance(X, w_true, 0.5, LAMS[:1])), simulated, 0.02
    )


def test_eigenvalues_are_lifted_to_lam_and_not_to_its_inverse():
    assert_allclose(spectrum.ridge_eigenvalues(np.ones((2, 2)), 0.1), [4.1, 0.1])


def test_shrinkage_follows_the_spread_of_the_data():
    assert_allclose(spectrum.shrinkage_factors(np.diag([10.0, 1.0]), 1.0), [100 / 101, 0.5])
