import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV

from solutions.validation.nested_cv import kfold_indices, nested_cv


def test_model_answer_agrees_with_a_grid_search_in_each_outer_fold():
    data = np.random.default_rng(3)
    X = data.normal(size=(31, 8))
    y = X[:, 0] + data.normal(size=31)
    candidates = [30.0, 0.1, 10.0, 3.0]

    def fit(X, y, lam):
        return Ridge(alpha=lam).fit(X, y).predict

    scores, chosen = nested_cv(fit, X, y, candidates, 4, 3, np.random.default_rng(0))

    twin = np.random.default_rng(0)
    for (train, test), score, best in zip(kfold_indices(31, 4, twin), scores, chosen, strict=True):
        inner = kfold_indices(len(train), 3, twin)
        search = GridSearchCV(
            Ridge(), {"alpha": candidates}, scoring="neg_mean_squared_error", cv=inner
        ).fit(X[train], y[train])
        assert best == search.best_params_["alpha"]
        assert score == pytest.approx(-search.score(X[test], y[test]))
    assert len(set(chosen)) > 1
