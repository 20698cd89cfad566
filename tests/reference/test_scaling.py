import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from reference import scaling
from solutions.scaling import zscore


@pytest.fixture
def X():
    """Columns in very different units, and two that are constant."""
    varied = np.random.default_rng(0).normal(2, 1, (23, 3)) * [1e-4, 1, 1e4]
    return np.column_stack([varied, np.full(23, 3.0), np.full(23, 0.1)])


@pytest.fixture
def y(X):
    return X[:, :3] @ [1e4, -2, 1e-4] + np.random.default_rng(1).normal(5, 1, len(X))


def test_the_scaler_is_scikit_learns(X):
    twin = StandardScaler().fit(X)
    mean, std = scaling.fit_scaler(X)
    assert_allclose([mean, std], [twin.mean_, twin.scale_])
    assert_allclose(scaling.apply_scaler(2 * X, mean, std), twin.transform(2 * X))
    assert_allclose(scaling.invert_scaler(X, mean, std), twin.inverse_transform(X))


def test_a_split_is_scaled_by_its_training_rows(X):
    twin = StandardScaler().fit(X[:15])
    Z_train, Z_test = scaling.standardize_split(X[:15], X[15:] + 1)
    assert_allclose(Z_train, twin.transform(X[:15]), atol=1e-12)
    assert_allclose(Z_test, twin.transform(X[15:] + 1))


def test_cross_validation_is_that_of_a_pipeline(X, y):
    folds = list(KFold(4, shuffle=True, random_state=0).split(X))
    pipeline = make_pipeline(StandardScaler(), Ridge(3.0))
    twin = -cross_val_score(pipeline, X, y, cv=folds, scoring="neg_mean_squared_error")
    scores = scaling.cv_scaled_mse(lambda Z, y: Ridge(3.0).fit(Z, y).predict, X, y, folds)
    assert_allclose(scores, twin)


@pytest.mark.parametrize("module", [scaling, zscore])
def test_a_column_of_tenths_is_constant_though_its_computed_sd_is_not_zero(module):
    tenths = np.full((3, 1), 0.1)
    assert tenths.std() == pytest.approx(1.4e-17, rel=0.01, abs=0)
    assert module.fit_scaler(tenths)[1].tolist() == [1.0]
