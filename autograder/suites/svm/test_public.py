import numpy as np

from mlex.author import checks

from ..scan_cases import study, two_classes
from .fitting import judge_fits, problems

# These rows score 3, 1, 0.5, -0.5 and -2.
W0, W = -1.0, np.array([2.0, -0.5])
X_SMALL = np.array([[2.0, 0.0], [1.0, 0.0], [1.0, 1.0], [1.0, 3.0], [0.0, 2.0]])
Y_SMALL = np.array([1, 1, -1, -1, -1])


def classifiers(lab):
    """(w0, w, X, y), with rows beyond the margin, inside it and on the wrong side."""
    for rows, columns in [(16, 3), (12, 15), (21, 1)]:
        X, y = two_classes(lab, rows, columns)
        w = lab.rng.uniform(-0.5, 2, columns)
        w *= lab.rng.uniform(1.5, 2) / np.std(X @ w)
        yield float(0.1 - np.mean(X @ w)), w, X, y
    X, y = lab.rng.integers(0, 4, (14, 2)), two_classes(lab, 14, 1)[1]
    yield float(lab.rng.uniform(0.2, 0.8)), np.array([2, -1]), X, y


class ToyFit:
    """Not an SVM. It turns with C, and with every row that it is given."""

    def __init__(self):
        self.calls = []

    def fit(self, X_train, y_train, C):
        X, y = np.asarray(X_train, float), np.asarray(y_train, float)
        if X.ndim != 2 or y.shape != X.shape[:1] or not len(y):
            raise ValueError(f"it got rows of shape {X.shape} and labels of shape {y.shape}")
        self.calls.append((X, C))
        w = np.cos(np.arange(1, X.shape[1] + 1) * (3 * C + np.sum(y @ X) / 7))
        return float(-X.mean(axis=0) @ w), w


def threshold_at_c(X_train, y_train, C):
    return -C, np.array([1.0])


@checks("svm_margin_width")
def test_width_by_hand(lab):
    """Two weights, small enough to do by hand."""
    lab.compare(np.array([3.0, -4.0]), expected=0.4)


@checks("svm_margin_width")
def test_width_random(lab):
    """One weight or many, small and large, as floats and as integers."""
    for size, scale in [(1, 1.0), (4, 0.01), (30, 20.0)]:
        lab.compare(lab.rng.normal(0, scale, size))
    lab.compare(lab.rng.integers(1, 9, 3) * np.array([1, -1, 1]))


@checks("svm_slack")
def test_slack_by_hand(lab):
    """Five rows, small enough to do by hand."""
    lab.compare(W0, W, X_SMALL, Y_SMALL, expected=np.array([0.0, 0.0, 1.5, 0.5, 0.0]))


@checks("svm_objective")
def test_objective_by_hand(lab):
    """Five rows, small enough to do by hand."""
    lab.compare(W0, W, X_SMALL, Y_SMALL, 3.0, expected=8.125)


@checks("svm_support_mask")
def test_support_by_hand(lab):
    """Five rows, small enough to do by hand. One lies on the edge of the margin."""
    lab.compare(W0, W, X_SMALL, Y_SMALL, 0.01, expected=np.array([0, 1, 1, 1, 0], bool))


@checks("svm_slack", "svm_objective", "svm_support_mask")
def test_classifier_random(lab):
    """Tall and wide data, as floats and as integers."""
    for classifier, C, tol in zip(list(classifiers(lab)), [0.3, 7.0, 2.5, 4.0], [0.5, 0.3] * 2):
        last = {"svm_slack": (), "svm_objective": (C,), "svm_support_mask": (tol,)}[lab.function]
        lab.compare(*classifier, *last)


@checks("svm_support_mask")
def test_support_near_the_edge(lab):
    """Rows of both classes that lie less than tol, exactly tol and more than tol from the edge."""
    y = np.repeat([1, -1], 4)
    X = (y * np.tile([0.875, 1.125, 1.25, 1.375], 2) - 0.5)[:, None] / 2
    lab.compare(0.5, np.array([2.0]), X, y, 0.25)


@checks("svm_fit")
def test_fit(lab):
    """J is within 1% of its minimum: by hand, on overlapping classes, wide data and integers."""
    by_hand = np.array([[1.0, 1.0], [3.0, 3.0], [5.0, 4.0]]), np.array([-1, 1, 1]), 2.0
    judge_fits(lab, [by_hand, *problems(lab)], allowed=1.0)


@checks("svm_choose_c")
def test_choose_by_hand(lab):
    """Two subjects, small enough to do by hand, with a model whose score is x − C."""
    X, y = np.array([[1.0], [4.0], [2.0], [6.0]]), np.array([-1, 1, -1, 1])
    expected = np.array([1, 0, 2]), 3.0
    lab.compare(threshold_at_c, X, y, np.array([0, 0, 1, 1]), [1.5, 3.0, 7.0], expected=expected)


@checks("svm_choose_c")
def test_choose_random(lab):
    """Subjects with unequal numbers of rows, in no order, as floats and as integers."""
    X, y, subjects = study(lab, [9, 5, 7], 4)
    lab.compare(ToyFit().fit, X, y, subjects, [0.7, 0.02, 5.0])
    X, y, subjects = study(lab, [4, 8, 1, 6], 22)
    lab.compare(ToyFit().fit, np.round(9 * X).astype(int), y, subjects, [3.0, 0.4])


@checks("svm_choose_c")
def test_choose_rows(lab):
    """Each model is trained on the rows of all subjects but one."""
    X, y, subjects = study(lab, [3, 2, 4], 2)
    toy = ToyFit()
    lab.call(toy.fit, X, y, subjects, [0.5])
    if not toy.calls:
        lab.fail(mistake="given_fit_unused")
    for rows, _ in toy.calls:
        seen = np.isin(X[:, 0], rows[:, 0])
        for subject in np.intersect1d(subjects[seen], subjects[~seen]):
            own = subjects == subject
            lab.fail(
                f"Subject {subject} has rows {np.flatnonzero(own).tolist()}, and a model was "
                f"trained on only {np.flatnonzero(own & seen).tolist()} of them.",
                mistake="subject_split",
            )


@checks("svm_choose_c")
def test_choose_ties(lab):
    """The smallest C wins a tie, and a score of exactly 0 means +1."""
    X, y = np.array([[1], [6], [2], [8], [9]]), np.array([-1, 1, -1, 1, 1])
    subjects = np.array([0, 1, 1, 0, 1])
    lab.compare(threshold_at_c, X, y, subjects, [4.5, 0.5, 3.5, 5.5])
    lab.compare(threshold_at_c, X, y, subjects, [2.0, 6.0])
