import numpy as np
import pytest
from sklearn.ensemble import BaggingRegressor
from sklearn.linear_model import Ridge
from sklearn.tree import DecisionTreeRegressor

from reference import forest
from solutions.ensembles import random_forest


def test_bagging_matches_scikit_learn():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(25, 40)), rng.normal(size=25)
    # Ridge, since a tree would break its ties at random.
    twin = BaggingRegressor(Ridge(), 30, max_features=6, oob_score=True, random_state=0).fit(X, y)
    bags, subsets = twin.estimators_samples_, np.array(twin.estimators_features_)
    predictions = forest.forest_predictions(
        lambda X, y: Ridge().fit(X, y).predict, X, y, bags, subsets, X
    )
    np.testing.assert_allclose(forest.running_forest(predictions)[-1], twin.predict(X))
    expected = np.mean((twin.oob_prediction_ - y) ** 2)
    assert forest.out_of_bag_mse(predictions, y, bags) == pytest.approx(expected)


def test_the_variance_matches_a_simulation():
    rng = np.random.default_rng(0)
    trees = rng.normal(0, 1, 100_000) + rng.normal(0, 2, (6, 100_000))
    assert forest.forest_variance(5.0, 0.2, 6) == pytest.approx(trees.mean(axis=0).var(), rel=0.02)


def test_only_bags_of_rows_find_signal_in_noise():
    rng = np.random.default_rng(0)
    subjects = np.repeat(np.arange(20), 5)
    X = rng.normal(size=(20, 200))[subjects] + rng.normal(0, 0.1, (100, 200))
    y = rng.normal(size=20)[subjects]
    subsets = random_forest.draw_feature_subsets(200, 15, 40, rng)

    def fit(X, y):
        return DecisionTreeRegressor(random_state=0).fit(X, y).predict

    def unexplained(groups):
        bags = [random_forest.draw_bag(groups, rng) for _ in subsets]
        predictions = forest.forest_predictions(fit, X, y, bags, subsets, X)
        return forest.out_of_bag_mse(predictions, y, bags) / y.var()

    assert unexplained(np.arange(100)) < 0.1
    assert unexplained(subjects) > 0.8
