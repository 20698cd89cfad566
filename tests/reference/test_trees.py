import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

from reference import trees


def untied_problem(seed, max_depth, min_leaf):
    rng = np.random.default_rng(seed)
    while True:
        # scikit-learn works in single precision.
        X, y = rng.normal(size=(40, 3)).astype(np.float32).astype(float), rng.choice([-1, 2, 7], 40)
        if not trees.rounding_could_decide(X, y, max_depth, min_leaf):
            return X, y


def partition(tree, X, rows):
    if "label" in tree:
        return {frozenset(rows)}
    left = X[rows, tree["feature"]] <= tree["threshold"]
    return partition(tree["left"], X, rows[left]) | partition(tree["right"], X, rows[~left])


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("max_depth", "min_leaf"), [(1, 1), (3, 1), (4, 4)])
def test_trees_cut_the_rows_as_scikit_learn_does(seed, max_depth, min_leaf):
    X, y = untied_problem(seed, max_depth, min_leaf)
    tree = trees.grow_tree(X, y, max_depth, min_leaf)
    twin = DecisionTreeClassifier(max_depth=max_depth, min_samples_leaf=min_leaf, random_state=0)
    leaves = twin.fit(X, y).apply(X)
    expected = {frozenset(np.flatnonzero(leaves == leaf)) for leaf in set(leaves)}
    assert partition(tree, X, np.arange(len(y))) == expected
    assert trees.tree_predict(tree, X).tolist() == twin.predict(X).tolist()


def test_the_root_matches_scikit_learn():
    X, y = untied_problem(0, 1, 1)
    twin = DecisionTreeClassifier(max_depth=1).fit(X, y).tree_
    feature, threshold = trees.best_gini_split(X, y, 1)
    assert (feature, threshold) == pytest.approx((twin.feature[0], twin.threshold[0]))
    assert trees.gini_impurity(y) == pytest.approx(twin.impurity[0])
    gain = twin.compute_feature_importances(normalize=False).sum()
    assert trees.gini_gain(X[:, feature], y, threshold) == pytest.approx(gain)


def test_a_tie_is_noticed_below_the_root():
    X, y = np.arange(8.0)[:, None], np.array([0, 1, 1, 0, 2, 2, 2, 2])
    assert not trees.rounding_could_decide(X, y, 1, 1)
    assert trees.rounding_could_decide(X, y, 2, 1)


def test_a_handful_of_splits_fit_pure_noise():
    """The setting of the quiz's first question."""
    X, y = np.random.default_rng(0).normal(size=(60, 20_000)), np.arange(60) % 2
    twin = DecisionTreeClassifier(random_state=0).fit(X, y)
    assert twin.score(X, y) == 1
    assert twin.get_n_leaves() - 1 <= 5
