import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.decomposition import PCA
from sklearn.linear_model import Lasso
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline

from reference import lasso_pcr


@pytest.fixture(params=[(25, 7), (14, 40)], ids=["tall", "wide"])
def data(request):
    rng = np.random.default_rng(0)
    X = rng.normal(3, 1, request.param) * rng.uniform(0.5, 2, request.param[1])
    return X, X[:, :3] @ [2, -3, 1] + rng.normal(5, 1, len(X))


@pytest.fixture
def twin():
    return make_pipeline(PCA(6, svd_solver="full"), Lasso(1.5, tol=1e-14))


def test_the_weight_map_predicts_as_scikit_learns_pipeline_does(data, twin):
    X, y = data
    w0, w = lasso_pcr.lasso_pcr_fit(X, y, 6, 1.5)
    new_rows = np.random.default_rng(1).normal(size=(50, X.shape[1]))
    assert_allclose(w0 + new_rows @ w, twin.fit(X, y).predict(new_rows))
    assert 0 < np.count_nonzero(twin[-1].coef_) < 6


def test_cross_validation_is_that_of_the_pipeline(data, twin):
    folds = list(KFold(4, shuffle=True, random_state=0).split(data[0]))
    errors = -cross_val_score(twin, *data, cv=folds, scoring="neg_mean_squared_error")
    assert_allclose(lasso_pcr.lasso_pcr_cv_mse(*data, folds, 6, 1.5), errors)
