import numpy as np

from mlex.author import checks

from ..multivariate_cases import (
    as_counts,
    correlated,
    outcomes_of,
    uneven_groups,
    up_to_shared_signs,
    up_to_sign,
)

X_SMALL = np.array([[0.0, 0.0], [2.0, 0.0], [0.0, 4.0], [2.0, 4.0]])
Y_SMALL = np.array([[1.0], [4.0], [3.0], [6.0]])
VIEWS = {"covariance_direction": up_to_sign("w"), "pls_components": up_to_shared_signs("W", "T")}


def problem(lab, rows, columns, outcomes, k, subjects=None, convert=np.asarray):
    """Redrawn until no direction is near a tie, where an iterative solver would be slow."""
    while True:
        X = correlated(lab, rows, columns)
        X, Y = convert(X), convert(outcomes_of(lab, X, outcomes))
        if lab.reference("nearest_tie", X, Y, k, subjects) < 0.7:
            return X, Y


def compare_fit(lab, X, Y, k, **options):
    arguments = (X, Y) if lab.function == "covariance_direction" else (X, Y, k)
    # An intercept may happen to be near 0, where rounding is set by the size of Y.
    lab.compare(*arguments, view=VIEWS.get(lab.function), scale=1.0, **options)


@checks("covariance_direction", "pls_components", "pls_regression")
def test_fit_by_hand(lab):
    """Two uncorrelated features and one outcome, small enough to do by hand."""
    w, slope = np.array([0.6, 0.8]), 10 / 11.68
    expected = {
        "covariance_direction": w,
        "pls_components": (w[:, None], np.array([[-2.2], [-1.0], [1.0], [2.2]])),
        "pls_regression": (np.array([3.5 - 2.2 * slope]), slope * w[:, None]),
    }
    compare_fit(lab, X_SMALL, Y_SMALL, 1, expected=expected[lab.function])


@checks("covariance_direction", "pls_components", "pls_regression")
def test_fit_random(lab):
    """One outcome or several, more features than rows or than outcomes or fewer, and integers."""
    for *shape, k in [(10, 4, 2, 2), (6, 11, 3, 3), (9, 5, 1, 3), (12, 3, 4, 2)]:
        compare_fit(lab, *problem(lab, *shape, k), k)
    compare_fit(lab, *problem(lab, 8, 4, 2, 2, convert=as_counts), 2)


@checks("covariance_direction")
def test_direction_covaries(lab):
    """With more features than outcomes, some directions tell nothing. w is not one of them."""
    X, Y = problem(lab, 9, 4, 2, 1)
    w = lab.array(lab.call(X, Y), "w", 4)
    if np.isclose(w @ w, 1) and np.allclose([np.cov(X @ w, y)[0, 1] for y in Y.T], 0):
        lab.fail("cov(X @ w, y) is 0 for every outcome.", "direction_of_least_covariance")


@checks("deflate")
def test_deflate_by_hand(lab):
    """Two columns, small enough to do by hand."""
    expected = np.array([[2.0, -2.0], [-1.0, 1.0]])
    lab.compare(np.array([[3.0, 0.0], [1.0, 5.0]]), np.array([1.0, 2.0]), expected=expected)


@checks("deflate")
def test_deflate_random(lab):
    """Tall, wide and square arrays, and integers."""
    for rows, columns in [(6, 3), (3, 7), (4, 4)]:
        lab.compare(correlated(lab, rows, columns), lab.rng.normal(1, 2, rows))
    lab.compare(as_counts(correlated(lab, 5, 2)), lab.rng.integers(1, 9, 5))


@checks("pls_subject_errors")
def test_subjects_by_hand(lab):
    """Two subjects on parallel lines, small enough to do by hand."""
    X, Y = np.array([[0.0], [1.0], [2.0], [3.0]]), np.array([[0.0], [4.0], [2.0], [6.0]])
    lab.compare(X, Y, np.array([5, 8, 5, 8]), 1, expected=np.array([9.0]))


@checks("pls_subject_errors")
def test_subjects_random(lab):
    """Subjects with unequal numbers of scattered rows, more features than rows, and integers."""
    for sizes, columns, outcomes, max_k, convert in [
        ([4, 2, 5], 5, 2, 2, np.asarray),
        ([3, 1, 4, 2], 13, 1, 3, np.asarray),
        ([6, 3, 4], 4, 3, 2, as_counts),
    ]:
        subjects = uneven_groups(lab, sizes)
        X, Y = problem(lab, len(subjects), columns, outcomes, max_k, subjects, convert)
        lab.compare(X, Y, subjects, max_k)
