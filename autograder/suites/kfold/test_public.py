import numpy as np

from mlex.author import Spy, checks

from ..validation_cases import (
    check_even,
    check_shuffling,
    check_training_rows,
    checked_folds,
    random_folds,
    read_folds,
    regression_data,
    toy_fit,
)

X_SMALL, Y_SMALL = np.array([[1.0], [2.0], [0.0], [3.0]]), np.array([2.0, 8.0, 5.0, 11.0])


def mean_plus_x(X, y):
    return lambda X_new: y.mean() + X_new[:, 0]


@checks("fold_mses")
def test_folds_by_hand(lab):
    """Two folds, with a model that predicts mean(y) + x."""
    folds = [(np.array([0, 1]), np.array([2, 3])), (np.array([2, 3]), np.array([0, 1]))]
    lab.compare(Spy(mean_plus_x).fit, X_SMALL, Y_SMALL, folds, expected=np.array([4.5, 26.5]))


@checks("fold_mses")
def test_folds_random(lab):
    """Uneven folds, integers, and rows that a fold leaves out."""
    for rows, k, whole, unused in (11, 3, False, 0), (9, 4, True, 0), (7, 2, False, 1):
        folds = [(train[unused:], test) for train, test in random_folds(lab, rows, k)]
        lab.compare(Spy(toy_fit).fit, *regression_data(lab, rows, 2, whole), folds)


@checks("fold_mses")
def test_folds_rows(lab):
    """No fold's model is fitted on its test rows."""
    (X, y), folds, spy = regression_data(lab, 8, 2), random_folds(lab, 8, 3), Spy(toy_fit)
    lab.call(spy.fit, X, y, folds)
    check_training_rows(lab, spy, y, folds, "fitted_on_test_rows")


def check_stratified(lab, labels, k):
    unnamed = "row_listed_twice", "training_rows_missing"
    tests = [test for _, test in checked_folds(lab, len(labels), k, labels, unnamed)]
    for label in np.unique(labels):
        counts = [int(np.sum(labels[test] == label)) for test in tests]
        check_even(lab, counts, f"The test parts hold {{}} rows of class {label}.", "class_uneven")
    check_even(lab, [len(test) for test in tests], "The test parts have sizes {}.", "sizes_uneven")


@checks("stratified_folds")
def test_stratified_by_hand(lab):
    """Eight rows of two classes in three folds, few enough to follow by hand."""
    check_stratified(lab, np.array([0, 1, 1, 0, 1, 0, 0, 1]), 3)


@checks("stratified_folds")
def test_stratified_random(lab):
    """Rare classes, labels such as -1, sorted and unsorted rows, and k = M."""
    for classes, k in ([-1, 1], 4), ([3, 10, 4, 7, 12], 5), ([0, 1, 2], 2):
        counts = k * lab.rng.integers(1, 6, len(classes)) + lab.rng.integers(1, k, len(classes))
        counts[0] = k - 1
        check_stratified(lab, lab.rng.permutation(np.repeat(classes, counts)), k)
    check_stratified(lab, np.repeat([5, 2, 9], [6, 13, 20]), 6)
    check_stratified(lab, np.array([1, -1, 1, 1]), 4)


@checks("stratified_folds")
def test_stratified_shuffling(lab):
    """rng alone decides which rows of each class share a fold."""
    labels = np.arange(88) // 44

    def classes_in_folds(rng):
        folds = read_folds(lab, lab.call(labels, 2, rng), 88, 2)
        parts = [[row for row in test if labels[row] == c] for _, test in folds for c in (0, 1)]
        return filter(None, parts)

    check_shuffling(lab, classes_in_folds)


@checks("loo_residuals")
def test_loo_by_hand(lab):
    """Four rows, with a model that predicts mean(y) + x."""
    lab.compare(Spy(mean_plus_x).fit, X_SMALL, Y_SMALL, expected=np.array([-7.0, 0, -2, 3]))


@checks("loo_residuals")
def test_loo_random(lab):
    """Floats, integers, and a row that occurs twice."""
    lab.compare(Spy(toy_fit).fit, *regression_data(lab, 3, 4))
    lab.compare(Spy(toy_fit).fit, *regression_data(lab, 4, 2, whole=True))
    X, y = regression_data(lab, 3, 1)
    lab.compare(Spy(toy_fit).fit, X[[0, 1, 2, 0]], y[[0, 1, 2, 0]])


@checks("loo_by_hat_matrix")
def test_hat_by_hand(lab):
    """Three rows and one feature, small enough to do by hand."""
    expected = np.array([2.5, -4.6, 2.6]), np.array([1, 4, 4]) / 9
    lab.compare(np.array([[1.0], [2.0], [2.0]]), np.array([4.0, 1.0, 5.0]), expected=expected)


@checks("loo_by_hat_matrix")
def test_hat_random(lab):
    """Several shapes, with uncentred features and with integers."""
    for rows, columns, whole in (7, 2, False), (13, 4, False), (9, 3, True):
        # Two copies of a heavy diagonal keep the rank full when any one row is left out.
        X = lab.rng.integers(0, 3, (rows, columns)) if whole else lab.rng.random((rows, columns))
        X[: 2 * columns] += np.tile(np.eye(columns, dtype=int), (2, 1)) * (5 if whole else 3)
        lab.compare(X, regression_data(lab, rows, 1, whole)[1])


@checks("fewest_fits")
def test_fewest_by_hand(lab):
    """Small data sets, on each side of each boundary."""
    for m, min_train, min_tested, fits in [
        (10, 7, 5, 4),
        (10, 7, 3, 1),
        (10, 7, 4, 4),
        (10, 8, 5, 5),
        (10, 9, 5, 10),
        (10, 3, 9, 2),
        (11, 8, 5, 4),
        (9, 5, 9, 3),
        (8, 6, 5, 4),
        (2, 1, 2, 2),
        (7, 6, 2, 7),
    ]:
        lab.compare(m, min_train, min_tested, expected=fits)


@checks("fewest_fits")
def test_fewest_random(lab):
    """Larger data sets, with plenty of rows to spare and with few."""
    for spare in lab.rng.integers([2, 8, 30, 200], [8, 30, 90, 400]).tolist():
        min_train = int(lab.rng.integers(150, 900))
        lab.compare(min_train + spare, min_train, 100)
