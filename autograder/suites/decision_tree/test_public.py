import numpy as np

from mlex.author import checks

from ..tree_cases import features, without_ties
from .partitions import compare_trees

X_SMALL = np.array([[4.0, 1.0], [1.0, 2.0], [3.0, 4.0], [2.0, 8.0], [5.0, 9.0]])
Y_SMALL = np.array([0, 0, 1, 1, 1])
X_XOR, Y_XOR = np.array([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]), np.array([0, 1, 1, 0])


def labels(lab, rows, classes):
    """Every class at least once, and otherwise at random."""
    return lab.rng.permutation(np.r_[classes, lab.rng.choice(classes, rows - len(classes))])


def problem(lab, shape, classes, max_depth, min_leaf, integers=False):
    def draw():
        return features(lab, *shape, integers), labels(lab, shape[0], classes)

    return *without_ties(lab, draw, max_depth, min_leaf), max_depth, min_leaf


def random_tree(lab, depth, columns):
    """Lopsided. Its thresholds are whole, so that rows of integers fall on them."""
    if depth <= 0:
        return {"label": int(lab.rng.integers(-3, 10))}
    drops = lab.rng.permutation([1, 2])
    return {
        "feature": int(lab.rng.integers(columns)),
        "threshold": float(lab.rng.integers(0, 3)),
        "left": random_tree(lab, depth - drops[0], columns),
        "right": random_tree(lab, depth - drops[1], columns),
    }


@checks("gini_impurity")
def test_impurity_by_hand(lab):
    """Five labels, and then labels that are all equal."""
    lab.compare(Y_SMALL, expected=0.48)
    lab.compare(np.array([1, 1, 1]), expected=0.0)


@checks("gini_impurity")
def test_impurity_random(lab):
    """Two, three and four classes."""
    for rows, classes in [(7, 2), (11, 3), (23, 4)]:
        lab.compare(labels(lab, rows, np.arange(classes)))


@checks("gini_impurity", "gini_gain", only_failure="labels_assumed_to_count_from_zero")
def test_any_labels(lab):
    """Labels that do not count up from 0."""
    for y in (labels(lab, 9, [-1, 1]), labels(lab, 9, [-4, 3, 12])):
        lab.compare(*((y,) if lab.function == "gini_impurity" else (np.arange(9), y, 3.5)), scale=1)


@checks("gini_gain")
def test_gain_by_hand(lab):
    """Five rows, small enough to do by hand."""
    lab.compare(X_SMALL[:, 1], Y_SMALL, 6.0, expected=0.48 - 0.6 * 4 / 9)


@checks("gini_gain")
def test_gain_random(lab):
    """Unsorted rows and unequal sides, with a threshold between two values or on one."""
    for rows, classes, rank in [(9, 2, 2), (14, 3, 9)]:
        x, y = lab.rng.normal(size=rows), labels(lab, rows, np.arange(classes))
        lab.compare(x, y, np.sort(x)[rank : rank + 2].mean(), scale=1)
        lab.compare(lab.rng.permutation(rows), y, float(rank), scale=1)


@checks("gini_gain", only_failure="empty_side_unhandled")
def test_gain_with_an_empty_side(lab):
    """A threshold that sends every row the same way gains nothing."""
    for threshold in (0.0, 20.0):
        lab.compare(X_SMALL[:, 1], Y_SMALL, threshold, expected=0.0, scale=1)


@checks("best_gini_split")
def test_split_by_hand(lab):
    """A few rows, with the best split at either end or just allowed by min_leaf."""
    lab.compare(X_SMALL, Y_SMALL, 1, expected=(1, 3.0))
    for y, min_leaf, threshold in [
        ([0, 1, 1, 1, 1], 1, 1.5),
        ([1, 1, 1, 1, 0], 1, 8.5),
        ([0, 1, 1, 1, 1], 2, 3.0),
        ([1, 1, 1, 1, 0], 2, 6.0),
    ]:
        lab.compare(X_SMALL[:, 1:], np.array(y), min_leaf, expected=(0, threshold))


@checks("best_gini_split")
def test_split_random(lab):
    """Tall and wide problems, with three classes and with repeated integers."""
    for shape, classes, min_leaf, integers in [
        ((13, 3), [-1, 1], 1, False),
        ((9, 12), [0, 1, 2], 2, False),
        ((19, 2), [2, 5, 9], 5, False),
        ((17, 4), [0, 1], 1, True),
        ((21, 3), [-1, 0, 4], 4, True),
    ]:
        X, y, _, _ = problem(lab, shape, classes, 1, min_leaf, integers)
        lab.compare(X, y, min_leaf)


@checks("best_gini_split", only_failure="tie_rule_broken")
def test_split_ties(lab):
    """A tie goes to the lowest feature, and within it to the lowest threshold."""
    # The shares on each side are halves and quarters, so the gains tie exactly in floating point.
    x, y = np.repeat([5.0, 3.0, 2.0], [2, 4, 2]), np.array([0, 0, 0, 1, 1, 1, 0, 0])
    lab.compare(x[:, None], y, 1, expected=(0, 2.5))
    lab.compare(np.column_stack([x + 10, x]), y, 1, expected=(0, 12.5))


@checks("best_gini_split", only_failure="zero_gain_refused")
def test_split_without_gain(lab):
    """The best split is returned even when it gains nothing."""
    lab.compare(np.array([[0.0], [0.0], [1.0], [1.0]]), Y_XOR, 1, expected=(0, 0.5))
    lab.compare(np.array([[1.0], [2.0]]), np.array([1, 1]), 1, expected=(0, 1.5))


@checks("best_gini_split", only_failure="none_not_returned")
def test_no_split_allowed(lab):
    """The result is None when min_leaf is too large, or when every feature is constant."""
    for min_leaf in (3, 4):
        lab.compare(X_SMALL, Y_SMALL, min_leaf, expected=None)
    lab.compare(np.full((4, 2), 3.0), Y_XOR, 1, expected=None)


@checks("grow_tree")
def test_grow_by_hand(lab):
    """A few rows, with each reason to stop, a tied vote, and a first split that gains nothing."""
    compare_trees(
        lab,
        [
            (X_SMALL, Y_SMALL, 1, 1),
            (X_SMALL, Y_SMALL, 3, 1),
            (X_SMALL, Y_SMALL, 0, 1),
            (np.full((4, 2), 3.0), np.array([5, 2, 2, 5]), 2, 1),
            (X_SMALL[:4, 1:], np.array([0, 1, 1, 1]), 2, 2),
            (X_XOR, Y_XOR, 2, 1),
        ],
    )


@checks("grow_tree")
def test_grow_random(lab):
    """Deeper trees on tall and wide problems, with three classes and with repeated integers."""
    cases = [
        problem(lab, (17, 2), [-1, 1], 2, 1),
        problem(lab, (9, 11), [2, 5, 9], 2, 1),
        problem(lab, (22, 3), [0, 1, 2], 3, 3),
        problem(lab, (19, 2), [-1, 0, 4], 3, 1, integers=True),
        problem(lab, (13, 2), [0, 1], 12, 1),
    ]
    compare_trees(lab, cases)


@checks("tree_predict")
def test_predict_by_hand(lab):
    """Two levels, with a row that lies on a threshold, and then a single leaf."""
    lower = {"feature": 0, "threshold": 2.5, "left": {"label": 0}, "right": {"label": 7}}
    tree = {"feature": 1, "threshold": 2.0, "left": {"label": 4}, "right": lower}
    lab.compare(tree, X_SMALL, expected=np.array([4, 4, 7, 0, 7]))
    lab.compare({"label": 3}, X_SMALL, expected=np.full(5, 3))


@checks("tree_predict")
def test_predict_random(lab):
    """Lopsided trees, for many rows or one, as floats and as integers."""
    for rows, columns in [(25, 6), (1, 3)]:
        lab.compare(random_tree(lab, 4, columns), lab.rng.uniform(-2, 4, (rows, columns)))
    lab.compare(random_tree(lab, 5, 7), features(lab, 30, 7, integers=True))
