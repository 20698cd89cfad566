import numpy as np

from mlex.author import Spy, checks


def measurements(lab, rows, units):
    """A column in each of these units. None starts at 0, and the first holds negative values."""
    offsets = lab.rng.uniform(1, 3, len(units)) - 3 * (np.arange(len(units)) == 0)
    return (lab.rng.normal(size=(rows, len(units))) + offsets) * units


def bent_fit(U, t):
    """Not a serious model. It is bent, so that any other scaling of U or t changes its output."""
    slopes = np.cos(U).T @ t / len(t)
    return lambda U_new: np.arcsinh(U_new - 0.3) @ slopes + np.cos(t).mean()


@checks("minmax_split")
def test_split_by_hand(lab):
    """One feature, with test values below, inside and above the training range."""
    expected = np.array([[0.0], [1.0], [0.25]]), np.array([[-0.5], [0.5], [2.0]])
    lab.compare(np.array([[4.0], [8], [5]]), np.array([[2.0], [6], [12]]), expected=expected)


@checks("minmax_split")
def test_split_random(lab):
    """Features in very different units, many test rows or one, as floats and as integers."""
    for rows, test_rows, units in [(6, 3, [1e3, 1e-4]), (3, 7, [1, 0.1, 50, 9]), (5, 1, [4, 1, 2])]:
        X = measurements(lab, rows + test_rows, units)
        lab.compare(X[:rows], 1.5 * X[rows:], per="column")
    counts = lab.rng.permutation(60)[:18].reshape(9, 2)
    lab.compare(counts[:6], counts[6:], per="column")


@checks("minmax_split", only_failure="narrow_column_taken_for_constant")
def test_split_narrow_columns(lab):
    """A feature in tiny units, and one that varies little for its size. Neither is constant."""
    X = lab.rng.permutation(14).reshape(7, 2) * [1e-13, 1] + [0, 1e7]
    lab.compare(X[:5], X[5:])


@checks("minmax_split", only_failure="constant_column_span")
def test_split_constant_column(lab):
    """A feature that is constant in the training rows, though not in the test rows."""
    X = lab.rng.normal(size=(6, 2))
    X[:4, 1] = 3.0
    lab.compare(X[:4], X[4:])


@checks("outlier_squeeze")
def test_squeeze_by_hand(lab):
    """Two values and an outlier, small enough to do by hand."""
    lab.compare(np.array([1.0, 3.0]), 11.0, expected=(0.2, np.sqrt(3 / 56)))


@checks("outlier_squeeze")
def test_squeeze_random(lab):
    """An extra value above, below and among the others, as floats and as integers."""
    x = lab.rng.normal(5, 2, 9)
    lab.compare(x, float(lab.rng.uniform(40, 90)))
    lab.compare(x[:6], float(lab.rng.uniform(-90, -40)))
    lab.compare(x[:4], float(x[:2].mean()))
    lab.compare(lab.rng.permutation(20)[:7], float(lab.rng.integers(40, 90)) + 0.5)


@checks("descent_steps_by_scaling")
def test_descent_by_hand(lab):
    """Two features whose steps do not interact, small enough to do by hand."""
    X, y = np.array([[0.0, 0.0], [1.0, 0.0], [0.0, 2.0]]), np.array([0.0, 3.0, 2.0])
    lab.compare(X, y, 0.2, 50, expected=(4, 1))


@checks("descent_steps_by_scaling")
def test_descent_random(lab):
    """Features in different units, as floats and as integers, with and without enough steps."""
    for rows, units, tol, max_steps in [
        (9, [1, 2], 1e-3, 400),
        (14, [2, 1, 1.5], 0.004, 400),
        (8, [1, 200], 1e-6, 150),
    ]:
        X = measurements(lab, rows, units)
        lab.compare(X, X @ np.reciprocal(units, dtype=float) + 2, tol, max_steps)
    counts = lab.rng.permutation(30)[:20].reshape(10, 2) * [1, 2] + 3
    lab.compare(counts, lab.rng.integers(-9, 20, 10), 0.003, 400)


@checks("descent_steps_by_scaling", only_failure="step_taken_at_the_limit")
def test_descent_without_a_step(lab):
    """With tol = 1, the length of g is at most tol times its first length from the start."""
    lab.compare(np.array([[0.0, 0.0], [1.0, 0.0], [0.0, 2.0]]), np.array([0.0, 4.0, 0.0]), 1.0, 50)


@checks("nearest_rows_by_scaling")
def test_nearest_by_hand(lab):
    """The second feature is in larger units, and drowns the first until both are scaled."""
    X_train = np.array([[0.0, 0.0], [1.0, 100.0], [0.0, 200.0]])
    X_test = np.array([[1.0, 30.0], [0.0, 120.0]])
    lab.compare(X_train, X_test, expected=(np.array([0, 1]), np.array([1, 2])))


@checks("nearest_rows_by_scaling")
def test_nearest_random(lab):
    """Features in different units, many test rows or one, as floats and as integers."""
    for rows, test_rows, units in [(12, 25, [1, 30, 4]), (20, 14, [5, 1, 2, 1]), (5, 1, [1, 9])]:
        X = measurements(lab, rows + test_rows, units)
        lab.compare(X[:rows], 1.3 * X[rows:])
    counts = lab.rng.integers(0, [10**5, 10**6], (15, 2))
    lab.compare(counts[:9], counts[9:])


@checks("nearest_rows_by_scaling", only_failure="last_row_wins_a_tie")
def test_nearest_tie(lab):
    """Of two rows that are equally near, the first wins."""
    lab.compare(np.array([[0.0], [4.0], [8.0]]), np.array([[2.0], [6.0]]))


@checks("predict_via_scaled_target")
def test_target_by_hand(lab):
    """Small enough to do by hand, with a model that predicts mean(t) + u."""
    spy = Spy(lambda U, t: lambda U_new: t.mean() + U_new[:, 0])
    X_train, y, X_test = np.array([[2.0], [6.0]]), np.array([10.0, 50.0]), np.array([[3.0], [8.0]])
    lab.compare(spy.fit, X_train, y, X_test, expected=np.array([40.0, 90.0]))


@checks("predict_via_scaled_target")
def test_target_random(lab):
    """Features and targets in different units, as floats and as integers."""
    for rows, test_rows, units in [(7, 4, [1, 30]), (9, 1, [0.01, 5, 200])]:
        X, y = measurements(lab, rows + test_rows, units), lab.rng.normal(-20, 30, rows)
        lab.compare(Spy(bent_fit).fit, X[:rows], y, X[rows:])
    counts = lab.rng.permutation(60)[:27].reshape(9, 3)
    lab.compare(Spy(bent_fit).fit, counts[:6, :2], counts[:6, 2], counts[6:, :2])


@checks("predict_via_scaled_target", only_failure="constant_target_span")
def test_constant_target(lab):
    """Targets that are all equal get span 1, as a column would."""
    X = lab.rng.normal(size=(7, 2))
    lab.compare(Spy(bent_fit).fit, X[:4], np.full(4, 3.0), X[4:])


@checks("model_in_scaled_units")
def test_model_by_hand(lab):
    """Two features, small enough to do by hand."""
    w, x_shift, x_scale = np.array([2.0, -1.0]), np.array([5.0, 1.0]), np.array([3.0, 8.0])
    lab.compare(7.0, w, x_shift, x_scale, 6.0, 4.0, expected=(2.5, np.array([1.5, -2.0])))


@checks("model_in_scaled_units")
def test_model_random(lab):
    """Any shifts and scales, as floats and as integers."""
    for columns in [3, 1, 5]:
        w0, y_shift, y_scale = lab.rng.uniform(2, 9, 3).tolist()
        w, x_shift = lab.rng.normal(0, 3, (2, columns))
        lab.compare(w0, w, x_shift, lab.rng.uniform(2, 9, columns), y_shift, y_scale, scale=1.0)
    lab.compare(3, *lab.rng.integers(2, 9, (3, 4)), 5, 11)


@checks("model_in_scaled_units")
def test_intercept_vanishes(lab):
    """A model whose residuals average 0 has v0 = 0, once X and y are shifted by their means."""
    X, w, noise = measurements(lab, 8, [1, 5]), lab.rng.uniform(1, 3, 2), lab.rng.normal(size=8)
    y = 4 + X @ w + noise - noise.mean()
    lab.compare(4.0, w, X.mean(axis=0), np.array([2.0, 7.0]), float(y.mean()), 3.0, scale=1.0)
