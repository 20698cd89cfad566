import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.compose import TransformedTargetRegressor
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.model_selection import KFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler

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


def test_minmax_is_scikit_learns_and_does_not_clip(X):
    twin = MinMaxScaler().fit(X)
    U_train, U_test = scaling.minmax_split(X, 3 * X)
    assert_allclose(U_train, twin.transform(X), atol=1e-12)
    assert_allclose(U_test, twin.transform(3 * X))
    assert U_test.max() > 1


def test_nearest_rows_are_scikit_learns(X):
    raw, scaled = scaling.nearest_rows_by_scaling(X[:12], X[12:])
    twin = KNeighborsClassifier(1)
    assert raw.tolist() == twin.fit(X[:12], range(12)).predict(X[12:]).tolist()
    twin = make_pipeline(MinMaxScaler(), twin)
    assert scaled.tolist() == twin.fit(X[:12], range(12)).predict(X[12:]).tolist()
    assert raw.tolist() != scaled.tolist()


def test_a_scaled_target_is_mapped_back_as_scikit_learn_does(X, y):
    model = make_pipeline(MinMaxScaler(), Lasso(0.01))
    twin = TransformedTargetRegressor(model, transformer=MinMaxScaler()).fit(X[:15], y[:15])
    predictions = scaling.predict_via_scaled_target(
        lambda U, t: Lasso(0.01).fit(U, t).predict, X[:15], y[:15], X[15:]
    )
    assert_allclose(predictions, twin.predict(X[15:]))


def test_the_intercept_vanishes_under_centring_and_not_under_minmax(X, y):
    X = X[:, :3] / [1e-3, 1, 1e3]
    raw = LinearRegression().fit(X, y)
    intercepts = []
    for shift, scale in [(np.mean, np.std), (np.min, np.ptp)]:
        units = shift(X, axis=0), scale(X, axis=0), shift(y), scale(y)
        twin = LinearRegression().fit((X - units[0]) / units[1], (y - units[2]) / units[3])
        v0, v = scaling.model_in_scaled_units(raw.intercept_, raw.coef_, *units)
        assert_allclose([v0, *v], [twin.intercept_, *twin.coef_], atol=1e-10)
        intercepts.append(abs(v0))
    assert intercepts[0] < 1e-10 < 0.1 < intercepts[1]
