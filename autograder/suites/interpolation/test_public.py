import numpy as np

from mlex.author import checks

X_SMALL, Y_SMALL = np.array([[1.0, 0.0, 1.0], [1.0, 1.0, 0.0]]), np.array([3.0, 9.0])
TEST_SMALL = np.array([[1.0, 1.0, 4.0]]), np.array([2.0])
X_TWICE = np.array([[1.0, 2.0, 0.0], [2.0, 4.0, 0.0]])

# Rows, columns and rank: wide, square and tall, each at full rank and below it.
SHAPES = [(3, 5, 3), (4, 6, 3), (4, 4, 4), (3, 3, 2), (5, 3, 3), (6, 4, 2), (1, 3, 1)]
# Powers of two scale exactly, so that a dependent row stays exactly dependent.
UNITS = [2.0**-12, 1, 2.0**10]


def of_rank(lab, rows, columns, rank):
    """Integers. The first `rank` rows are far from dependent, and the others combine them."""
    basis = lab.rng.integers(-1, 3, (rank, columns)) + 3 * rank * np.eye(rank, columns, dtype=int)
    mixes = lab.rng.choice([-1, 1, 2], (rows - rank, rank))
    return np.vstack([basis, mixes @ basis])[:, lab.rng.permutation(columns)]


def well_conditioned(lab, rows, columns):
    """Uncentred. A heavy diagonal keeps the first n columns at full rank, for every n."""
    return lab.rng.uniform(-0.5, 1, (rows, columns)) + (rows + 1) * np.eye(rows, columns)


def shuffled(lab, cases):
    """So that the order of the answers, too, changes with the seed."""
    return [cases[i] for i in lab.rng.permutation(len(cases))]


@checks("fits_any_targets")
def test_any_by_hand(lab):
    """Two rows and three features, small enough to do by hand."""
    lab.compare(X_SMALL, expected=True)
    lab.compare(X_TWICE, expected=False)
    lab.compare(X_SMALL[[0, 0]], expected=False)


@checks("fits_any_targets")
def test_any_random(lab):
    """Wide, square and tall matrices, at full rank and below it."""
    for shape in shuffled(lab, SHAPES):
        lab.compare(lab.rng.permutation(of_rank(lab, *shape)).astype(float))


@checks("fits_any_targets", only_failure="fixed_threshold")
def test_any_in_other_units(lab):
    """Matrices of the same kinds, with very small entries and with very large ones."""
    for rows, columns, rank in shuffled(lab, SHAPES[:4]):
        unit = 2.0**-20 if rank == rows else 2.0**20
        lab.compare(unit * lab.rng.permutation(of_rank(lab, rows, columns, rank)))


@checks("fits_these_targets")
def test_these_by_hand(lab):
    """One row is twice the other, and its target is or is not twice the other's."""
    lab.compare(X_TWICE, np.array([3.0, 6.0]), expected=True)
    lab.compare(X_TWICE, np.array([3.0, 7.0]), expected=False)


@checks("fits_these_targets")
def test_these_random(lab):
    """Targets that the features can reach, and the same targets with one of them moved."""
    cases = []
    for i, (rows, columns, rank) in enumerate(SHAPES[:6]):
        X, order = of_rank(lab, rows, columns, rank), lab.rng.permutation(rows)
        y = X @ lab.rng.integers(1, 4, columns)
        moved = y + 2 * (np.arange(rows) == rows - 1)
        for targets in [moved] if rank == rows else [y, moved]:
            cases.append((UNITS[i % 3] * X[order], UNITS[i % 3] * targets[order]))
    for X, y in shuffled(lab, cases):
        lab.compare(X, y)


@checks("fits_these_targets")
def test_these_zeros(lab):
    """Targets that are all zero, and a row whose features are all zero."""
    X = np.array([[1, 2], [0, 0], [3, 1]])
    lab.compare(X, np.zeros(3))
    lab.compare(X, np.array([1, 1, 1]))


@checks("fits_these_targets")
def test_these_with_a_spare_column(lab):
    """Many rows, and two features of which one is twice the other."""
    X = np.outer([3, 1, 4, 1, 5], [1, 2])
    lab.compare(X, np.array([2, 7, 1, 8, 2]))
    lab.compare(X, np.array([9, 3, 12, 3, 15]))


@checks("minimum_norm_fit")
def test_shortest_by_hand(lab):
    """Two rows and three features, small enough to do by hand."""
    lab.compare(X_SMALL, Y_SMALL, expected=np.array([4.0, 5.0, -1.0]))


@checks("nearest_perfect_fit")
def test_nearest_by_hand(lab):
    """Two rows and three features, small enough to do by hand."""
    lab.compare(X_SMALL, Y_SMALL, np.array([0.0, 1.0, 1.0]), expected=np.array([10, 17, -1]) / 3)


@checks("minimum_norm_fit", "nearest_perfect_fit")
def test_fits_random(lab):
    """Wide and square problems, a single row, small units, and integers."""
    matrices = [well_conditioned(lab, *shape) for shape in [(3, 7), (4, 4), (1, 3)]]
    matrices += [1e-4 * well_conditioned(lab, 2, 5), of_rank(lab, 3, 5, 3)]
    for X in matrices:
        rows, columns = X.shape
        y = (lab.rng.uniform(2, 6, rows) * np.abs(X).max()).astype(X.dtype)
        w_start = lab.rng.uniform(-4, 4, columns).astype(X.dtype)
        start = [w_start] if lab.function == "nearest_perfect_fit" else []
        lab.compare(X[:, lab.rng.permutation(columns)], y, *start)


@checks("errors_by_width")
def test_widths_by_hand(lab):
    """Two training rows and one test row, small enough to do by hand."""
    expected = np.array([9.0, 0.0]), np.array([16.0, 49.0])
    lab.compare(X_SMALL, Y_SMALL, *TEST_SMALL, [1, 2], expected=expected)


@checks("errors_by_width")
def test_widths_in_small_units(lab):
    """The same rows with features in small units, which leaves every prediction as it is."""
    X_test, y_test = TEST_SMALL
    lab.compare(X_SMALL / 1e4, Y_SMALL, X_test / 1e4, y_test, [1, 2])


def compare_widths(lab, rows, columns, test_rows, widths):
    X, y = well_conditioned(lab, rows, columns), lab.rng.normal(5, 2, rows)
    test = lab.rng.normal(1, 2, (test_rows, columns)), lab.rng.normal(5, 2, test_rows)
    lab.compare(X, y, *test, widths, scale=1.0)


def compare_widths_on_integers(lab, widths):
    X = lab.rng.integers(-1, 3, (7, 5)) + 9 * np.eye(7, 5, dtype=int)
    y = lab.rng.integers(3, 30, 7)
    lab.compare(X[:3], y[:3], X[3:], y[3:], widths, scale=1.0)


@checks("errors_by_width")
def test_widths_random(lab):
    """Widths up to the number of rows, as floats and as integers."""
    compare_widths(lab, 4, 9, 6, [2, 3, 4])
    compare_widths(lab, 7, 3, 2, [1, 3])
    compare_widths_on_integers(lab, [2, 3])


@checks("errors_by_width", only_failure="wide_fit_not_shortest")
def test_widths_beyond_the_rows(lab):
    """Widths that go on past the number of rows, as floats and as integers."""
    expected = np.array([9.0, 0.0, 0.0]), np.array([16.0, 49.0, 9.0])
    lab.compare(X_SMALL, Y_SMALL, *TEST_SMALL, [1, 2, 3], expected=expected)
    compare_widths(lab, 4, 9, 6, [3, 4, 7])
    compare_widths(lab, 5, 8, 2, [1, 6, 8])
    compare_widths_on_integers(lab, [2, 5])
