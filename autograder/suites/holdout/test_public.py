from itertools import permutations

import numpy as np

from mlex.author import Spy, checks, row_numbers

from ..validation_cases import check_shuffling, listed, repeats, tuning_case, tuning_cases

SETS = "train", "validation", "test"


def split_of(lab, n, n_validation, n_test, rng):
    parts = lab.parts(lab.call(n, n_validation, n_test, rng), *SETS)
    return [lab.indices(rows, f"the {name} rows", n).tolist() for rows, name in zip(parts, SETS)]


def check_split(lab, n, n_validation, n_test):
    split = split_of(lab, n, n_validation, n_test, lab.generator())
    for name, rows in zip(SETS, split):
        if twice := repeats(rows):
            lab.fail(f"{name} lists rows {listed(twice)} twice.", "drawn_with_replacement")
    for a, b in (0, 2), (1, 2), (0, 1):
        if both := set(split[a]) & set(split[b]):
            lab.fail(f"Rows {listed(both)} are in both {SETS[a]} and {SETS[b]}.", "sets_overlap")
    if unused := set(range(n)).difference(*split):
        lab.fail(f"Rows {listed(unused)} are in none of the sets.", "rows_lost")
    sizes, wanted = [len(rows) for rows in split], [n - n_validation - n_test, n_validation, n_test]
    if sizes != wanted:
        mistake = "sets_in_another_order" if sorted(sizes) == sorted(wanted) else "cut_elsewhere"
        lab.fail(
            f"train, validation and test have {sizes} rows, and should have {wanted}.", mistake
        )


@checks("holdout_split")
def test_split_by_hand(lab):
    """Ten rows, few enough to follow by hand."""
    check_split(lab, 10, 3, 2)


@checks("holdout_split")
def test_split_sizes(lab):
    """Every row is in exactly one set, and the sets have the sizes that were asked for."""
    for low, high in ([20, 2, 7], [40, 6, 12]), ([1, 12, 3], [2, 20, 9]), ([5, 1, 1], [30, 2, 2]):
        n_train, n_validation, n_test = lab.rng.integers(low, high).tolist()
        check_split(lab, n_train + n_validation + n_test, n_validation, n_test)


@checks("holdout_split")
def test_split_shuffling(lab):
    """rng alone decides which rows are in which set."""
    check_shuffling(lab, lambda rng: split_of(lab, 70, 20, 15, rng))
    split = dict(zip(SETS, split_of(lab, 90, 30, 30, lab.generator())))
    # A true shuffle does this less than once in 1e16 runs.
    for low, high in permutations(SETS, 2):
        if max(split[low], default=90) < min(split[high], default=0):
            lab.fail(
                f"Every {low} row comes before every {high} row, so these two are not shuffled. "
                "Is something sorted before it is cut? np.setdiff1d and np.unique both sort."
            )


def compare_tuning(lab, fit, X, y, split, candidates):
    if lab.function == "validation_mses":
        lab.compare(fit, X, y, *split[:2], candidates)
    else:
        lab.compare(fit, X, y, split, candidates)


@checks("validation_mses", "choose_refit_test")
def test_tuning_by_hand(lab):
    """Six rows, with a model that predicts mean(y) + candidate · x."""
    spy = Spy(lambda X, y, slope: lambda X_new: y.mean() + slope * X_new[:, 0])
    X, y = np.array([[-1.0], [1], [2], [3], [1], [4]]), np.array([1.0, 3, 7, 13, 8, 16])
    split = np.array([0, 1]), np.array([2, 3]), np.array([4, 5])
    compare_tuning(lab, spy.fit, X, y, split, [4.0, 3.0, 2.0])
    compare_tuning(lab, spy.fit, X, y, split, [0.5, 1.5, 2.5])
    compare_tuning(lab, spy.fit, X, y, split, [0.25])


@checks("validation_mses", "choose_refit_test")
def test_tuning_random(lab):
    """Each set of rows favours another candidate. Also integers, a tie and an unused row."""
    for case in tuning_cases(lab):
        compare_tuning(lab, *case)


@checks("choose_refit_test")
def test_test_rows_stay_unseen(lab):
    """No model is fitted on a test row."""
    fit, X, y, split, candidates = tuning_case(lab, (5, 3, 3))
    spy = Spy(fit)
    lab.call(spy.fit, X, y, split, candidates)
    for each in spy.fits:
        if seen := set(row_numbers(each.X, X).tolist()) & set(split[2].tolist()):
            mistake = "refitted_on_all_rows" if len(each.X) == len(X) else None
            lab.fail(f"Leak: fit was given the test rows {listed(seen)}.", mistake)


@checks("mse_with_standard_error")
def test_standard_error_by_hand(lab):
    """Four rows, small enough to do by hand."""
    lab.compare(np.array([1.0, 4, 2, 7]), np.array([2.0, 3, 3, 4]), expected=(3.0, 2.0))


@checks("mse_with_standard_error")
def test_standard_error_random(lab):
    """Test sets of several sizes, as floats and as integers."""
    for rows in 3, 7, 30:
        lab.compare(lab.rng.normal(5, 2, rows), lab.rng.normal(4, 2, rows))
    lab.compare(lab.rng.permutation(40)[:6], lab.rng.integers(0, 40, 6))
