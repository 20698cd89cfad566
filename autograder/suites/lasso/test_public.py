import numpy as np

from mlex.author import checks

from ..sparse_cases import (
    FIT_TOLERANCE,
    X_FALLING,
    X_SLOW,
    X_SMALL,
    Y_FALLING,
    Y_SLOW,
    Y_SMALL,
    compare_fits,
    problem,
)


def wide_problem(lab, lam):
    """More columns than rows, drawn until those that matter near this lam are well conditioned."""
    for _ in range(200):
        X, y = problem(lab, 7, 9)
        fits = [lab.reference("lasso_fit", X, y, share * lam) for share in (1.0, 0.6)]
        used = np.any(fits, axis=0)
        if fits[0].any() and used.sum() < 6 and np.linalg.cond(X[:, used]) < 3:
            break
    return X, y, lam


@checks("soft_threshold")
def test_threshold_by_hand(lab):
    """Values above, below, inside and on the threshold."""
    z = np.array([7.0, -5.0, 1.0, -2.0, 3.0, 0.0])
    lab.compare(z, 3.0, expected=np.array([4.0, -2.0, 0.0, 0.0, 0.0, 0.0]))


@checks("soft_threshold")
def test_threshold_random(lab):
    """A vector, a matrix, single numbers, integers, and a threshold of 0."""
    lab.compare(lab.rng.normal(0, 2, 9), 0.7, scale=1.0)
    lab.compare(lab.rng.normal(0, 2, (2, 5)), 1.3, scale=1.0)
    lab.compare(float(lab.rng.uniform(-5, -2)), 0.4)
    lab.compare(float(lab.rng.uniform(-1, 1)), 1.5, scale=1.0)
    lab.compare(lab.rng.permutation(9) - 4, 1.5)
    lab.compare(lab.rng.normal(size=3), 0.0)


@checks("lasso_sweep")
def test_sweep_by_hand(lab):
    """Three rows and two weights, small enough to do by hand."""
    lab.compare(np.array([1.0, 2.0]), X_SMALL, Y_SMALL, 2 / 3, expected=np.array([3.0, -4 / 3]))


@checks("lasso_sweep")
def test_sweep_random(lab):
    """Tall and wide problems, from zeros and from other weights, with lam = 0 and with integers."""
    lab.compare(np.zeros(4), *problem(lab, 9, 4), 0.3, scale=1.0)
    for rows, columns, lam in [(8, 5, 0.6), (4, 6, 0.2), (7, 3, 0.0)]:
        lab.compare(lab.rng.normal(size=columns), *problem(lab, rows, columns), lam, scale=1.0)
    lab.compare(lab.rng.integers(-3, 4, 3), *problem(lab, 10, 3, integers=True), 0.7, scale=1.0)


@checks("lasso_sweep", only_failure="zero_column_in_sweep")
def test_sweep_zero_column(lab):
    """A column of zeros gets the weight 0."""
    X, y = problem(lab, 6, 3)
    lab.compare(lab.rng.uniform(1, 2, 3), X * [1, 0, 1], y, 0.2, scale=1.0)


@checks("lasso_fit")
def test_fit_by_hand(lab):
    """Two columns at right angles, so that each weight can be found by hand."""
    X, y = np.array([[2.0, 0.0], [0.0, 1.0], [0.0, 1.0]]), np.array([-7.0, 1.0, 3.0])
    lab.compare(X, y, 2.0, expected=np.array([-2.0, 0.0]), **FIT_TOLERANCE)


@checks("lasso_fit")
def test_fit_random(lab):
    """Tall and wide problems, with lam = 0, with a lam that zeroes all, and with integers."""
    cases = [(*problem(lab, 9, 4), 0.3), (*problem(lab, 12, 6), 0.6), (*problem(lab, 7, 3), 0.0)]
    cases += [(*problem(lab, 10, 3, integers=True), 1.5), (*problem(lab, 5, 2), 40.0)]
    compare_fits(lab, [*cases, wide_problem(lab, 1.2)], "lasso_stopped_early")


@checks("lasso_fit", only_failure="lasso_stopped_early")
def test_fit_slow(lab):
    """Two strongly correlated columns, which take many sweeps."""
    lab.compare(X_SLOW, Y_SLOW, 0.01, **FIT_TOLERANCE)


@checks("lasso_fit", only_failure="lasso_stopped_early")
def test_fit_falling(lab):
    """Three correlated columns, whose weights all fall in one sweep before they settle."""
    lab.compare(X_FALLING, Y_FALLING, 0.1, **FIT_TOLERANCE)


@checks("lasso_lam_max")
def test_lam_max_by_hand(lab):
    """Three rows and two features, small enough to do by hand."""
    lab.compare(np.array([[2.0, 1.0], [0.0, 1.0], [0.0, 0.0]]), Y_SMALL, expected=6.0)


@checks("lasso_lam_max")
def test_lam_max_random(lab):
    """Tall and wide problems, each with y and with −y, and integers."""
    for X, y in [problem(lab, 9, 4), problem(lab, 4, 7), problem(lab, 8, 3, integers=True)]:
        lab.compare(X, y)
        lab.compare(X, -y)


@checks("lasso_path")
def test_path_by_hand(lab):
    """Two columns at right angles, whose weights leave 0 one after the other."""
    X, y = np.array([[2.0, 0.0], [0.0, 1.0]]), np.array([-8.0, 6.0])
    expected = np.array([8.0, 4.0, 2.0]), np.array([[0.0, 0.0], [-2.0, 0.0], [-3.0, 2.0]])
    lab.compare(X, y, 3, 0.25, expected=expected, **FIT_TOLERANCE)


@checks("lasso_path")
def test_path_random(lab):
    """Short and long paths, as floats and as integers."""
    lab.compare(*problem(lab, 9, 4), 6, 0.02, **FIT_TOLERANCE)
    lab.compare(*problem(lab, 7, 3), 2, 0.1, **FIT_TOLERANCE)
    lab.compare(*problem(lab, 10, 2, integers=True), 4, 0.05, **FIT_TOLERANCE)


@checks("lasso_path", only_failure="path_stopped_early")
def test_path_slow(lab):
    """Two strongly correlated columns, which take many sweeps at each lam."""
    lab.compare(X_SLOW, Y_SLOW, 3, 0.003, **FIT_TOLERANCE)
