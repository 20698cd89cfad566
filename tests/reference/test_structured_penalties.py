import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import lsq_linear
from sklearn.linear_model import Lasso, MultiTaskLasso

from reference import structured_penalties as reference

EXACT = {"fit_intercept": False, "tol": 1e-14, "max_iter": 1_000_000}
EDGES = np.array([[0, 1], [2, 1], [2, 3], [3, 0], [3, 4], [4, 5]])
D = np.eye(6)[EDGES[:, 0]] - np.eye(6)[EDGES[:, 1]]


@pytest.fixture
def data():
    rng = np.random.default_rng(0)
    X = rng.normal(0.3, 1, (20, 6))
    return X, X @ [2, 2, 2, -1, 0, 0] + rng.normal(0, 1, 20)


def test_the_group_lasso_is_scikit_learns_multi_task_lasso(data):
    """Two outputs make one long regression, in which each feature's two weights are a group."""
    X, y = data
    Y = np.column_stack([y, y - X[:, 0]])
    twin = MultiTaskLasso(0.8, **EXACT).fit(X, Y).coef_.ravel()
    groups = np.tile(np.arange(6), 2)
    w = reference.group_lasso_fit(np.kron(np.eye(2), X), Y.T.ravel(), groups, 0.8 / 2 / np.sqrt(2))
    assert 0 < np.count_nonzero(twin) < 12
    assert_allclose(w, twin, atol=1e-8)


def test_graphnet_is_scikit_learns_lasso_with_a_row_for_each_edge(data):
    X, y = data
    rows = np.vstack([X, np.sqrt(len(X) * 0.7) * D])
    twin = Lasso(0.4 * len(X) / len(rows), **EXACT).fit(rows, np.pad(y, (0, len(D))))
    assert_allclose(reference.graphnet_fit(X, y, EDGES, 0.4, 0.7), twin.coef_, atol=1e-8)


@pytest.mark.parametrize(("lam1", "lam2"), [(0.3, 0.2), (0.05, 0.6)])
def test_the_fused_lasso_solves_its_dual_as_scipy_does(data, lam1, lam2):
    X, y = data
    A, t = np.vstack([np.eye(6), D]), np.repeat([lam1, lam2], 6)
    dual = lsq_linear(len(X) * np.linalg.pinv(X).T @ A.T, y, (-t, t), "bvls", tol=1e-14).x
    twin = np.linalg.solve(X.T @ X, X.T @ y - len(X) * A.T @ dual)
    w = reference.fused_lasso_fit(X, y, EDGES, lam1, lam2)
    assert_allclose(w, twin, atol=1e-8)
    assert np.abs(D @ w).min() < 1e-8
