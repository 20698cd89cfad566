import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn import linear_model
from sklearn.datasets import load_diabetes

from reference import elastic_net, lasso

EXACT = {"fit_intercept": False, "tol": 1e-14, "max_iter": 1_000_000}


@pytest.fixture(params=[(20, 6), (6, 15)], ids=["tall", "wide"])
def data(request):
    rng = np.random.default_rng(0)
    X = rng.normal(0.5, 1, request.param) * rng.uniform(0.5, 2, request.param[1])
    return X, X[:, :3] @ [2, -3, 1] + rng.normal(1, 1, len(X))


@pytest.mark.parametrize("lam", [0.003, 0.1, 1.0])
def test_the_fit_is_scikit_learns(data, lam):
    twin = linear_model.Lasso(lam, **EXACT).fit(*data)
    assert_allclose(lasso.lasso_fit(*data, lam), twin.coef_, atol=1e-8)


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
def test_a_sweep_is_one_of_scikit_learns_iterations(data):
    twin = linear_model.Lasso(0.1, fit_intercept=False, max_iter=1).fit(*data)
    assert_allclose(lasso.lasso_sweep(0 * twin.coef_, *data, 0.1), twin.coef_, atol=1e-10)


def test_the_path_is_scikit_learns(data):
    lams, W = lasso.lasso_path(*data, 8, 0.01)
    twin = linear_model.lasso_path(*data, eps=0.01, alphas=8, tol=1e-14, max_iter=1_000_000)
    assert_allclose(lams, twin[0])
    assert_allclose(W, twin[1].T, atol=1e-8)


def test_the_first_weight_leaves_zero_at_lam_max(data):
    lam_max = lasso.lasso_lam_max(*data)
    assert not lasso.lasso_fit(*data, lam_max).any()
    assert np.count_nonzero(lasso.lasso_fit(*data, lam_max * (1 - 1e-6))) == 1


def test_the_diabetes_features_enter_in_the_published_order():
    """Efron, Hastie, Johnstone and Tibshirani (2004), who count features from 1."""
    X, y = load_diabetes(return_X_y=True)
    is_in = lasso.lasso_path(X, y - y.mean(), 1000, 1e-3)[1] != 0
    entries = is_in.argmax(axis=0)
    assert len(set(entries)) == 10
    assert (np.argsort(entries) + 1).tolist() == [3, 9, 4, 7, 2, 10, 5, 8, 6, 1]


def test_a_diabetes_feature_leaves_again_as_lam_falls():
    X, y = load_diabetes(return_X_y=True)
    counts = np.count_nonzero(lasso.lasso_path(X, y - y.mean(), 100, 1e-3)[1], axis=1)
    assert np.diff(counts).min() == -1


@pytest.mark.parametrize(("lam1", "lam2"), [(0.3, 0.7), (0.01, 0.02), (1.0, 0.1)])
def test_the_elastic_net_is_scikit_learns_and_follows_from_its_residual(data, lam1, lam2):
    X, y = data
    twin = linear_model.ElasticNet(lam1 + lam2, l1_ratio=lam1 / (lam1 + lam2), **EXACT).fit(X, y)
    assert_allclose(elastic_net.elastic_net_fit(X, y, lam1, lam2), twin.coef_, atol=1e-8)
    recovered = elastic_net.weights_from_residual(X, y - twin.predict(X), lam1, lam2)
    assert_allclose(recovered, twin.coef_, atol=1e-8)


def test_copies_share_their_weight_as_in_scikit_learn(data):
    x, y = data[0][:, 1], data[1]
    twin = linear_model.ElasticNet(0.5, l1_ratio=0.2, **EXACT).fit(np.column_stack([x] * 3), y)
    assert twin.coef_.all()
    assert_allclose(twin.coef_, elastic_net.weight_per_copy(x, y, 3, 0.1, 0.4))
