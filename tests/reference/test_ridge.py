import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import Ridge

from reference import ridge

problems = pytest.mark.parametrize(
    ("rows", "columns", "lam"), [(20, 3, 0.0), (20, 3, 0.3), (9, 5, 30.0), (4, 11, 3.0)]
)


def data(rows, columns):
    rng = np.random.default_rng(rows)
    return rng.normal(1, 1, (rows, columns)), rng.normal(5, 2, rows)


def twin(X, y, lam):
    return Ridge(alpha=lam, fit_intercept=False).fit(X, y).coef_


@problems
def test_every_route_to_the_weights_agrees_with_scikit_learn(rows, columns, lam):
    X, y = data(rows, columns)
    w = twin(X, y, lam)
    assert_allclose(ridge.ridge_fit(X, y, lam), w)
    assert_allclose(np.linalg.solve(*ridge.normal_equations(X, y, lam)), w)
    assert_allclose(np.linalg.lstsq(*ridge.augment(X, y, lam), rcond=None)[0], w)


@problems
def test_the_loss_is_least_at_scikit_learns_weights(rows, columns, lam):
    X, y = data(rows, columns)
    w = twin(X, y, lam)
    assert_allclose(ridge.ridge_gradient(w, X, y, lam), 0, atol=1e-10)
    least = ridge.ridge_loss(w, X, y, lam)
    assert all(ridge.ridge_loss(w + h, X, y, lam) > least for h in 1e-3 * np.eye(columns))


@problems
def test_the_intercept_agrees_with_scikit_learn(rows, columns, lam):
    X, y = data(rows, columns)
    model = Ridge(alpha=lam).fit(X, y)
    assert_allclose(
        np.hstack(ridge.ridge_fit_intercept(X, y, lam)), [model.intercept_, *model.coef_]
    )


X_LINE, Y_LINE = np.array([[0.0], [1.0], [2.0]]), np.array([10.0, 11.0, 12.0])


def test_a_huge_penalty_leaves_the_mean_of_y():
    assert_allclose(np.hstack(ridge.ridge_fit_intercept(X_LINE, Y_LINE, 1e9)), [11, 0], atol=1e-6)


def test_a_ones_column_does_not_leave_the_intercept_free():
    assert_allclose(np.hstack(ridge.ridge_fit_intercept(X_LINE, Y_LINE, 1.0)), [31 / 3, 2 / 3])
    with_ones = np.column_stack([np.ones(3), X_LINE])
    assert_allclose(ridge.ridge_fit(with_ones, Y_LINE, 1.0), [6.2, 2.73], atol=5e-3)


def test_the_invented_rows_must_not_get_the_intercept():
    X_aug, y_aug = ridge.augment(X_LINE, Y_LINE, 1.0)
    # The invented row may come with either sign, which matters once it has an intercept.
    with_ones = np.column_stack([np.ones(4), np.abs(X_aug)])
    assert_allclose(np.linalg.lstsq(with_ones, y_aug, rcond=None)[0], [7.25, 1])


def test_ridge_need_not_shrink_the_largest_weight_most():
    X = np.diag([10.0, 1.0])
    assert_allclose(ridge.ridge_fit(X, X @ [5, 1], 1.0), [4.95, 0.5], atol=5e-3)
