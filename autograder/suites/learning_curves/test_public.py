import numpy as np

from mlex.author import Spy, checks


def mean_fit(X, y):
    return lambda X_new: np.full(len(X_new), y.mean())


def toy_fit(X, y):
    """Not a serious model. It depends on every row, and on which target goes with which row."""
    slopes = np.tanh(X / 3).T @ y / len(y)
    return lambda X_new: y.mean() + np.tanh(X_new / 3 + 0.3) @ slopes / 2


def compare_curves(lab, fit, data, sizes, orders, **options):
    repeats = [np.array(orders)] if lab.function == "repeated_learning_curves" else []
    lab.compare(Spy(fit).fit, *data, sizes, *repeats, **options)


@checks("errors_by_size", "repeated_learning_curves")
def test_curves_by_hand(lab):
    """Four rows, small enough to do by hand, with a model that predicts mean(y)."""
    X, y = np.zeros((4, 1)), np.array([2.0, 6.0, 10.0, 0.0])
    expected = {
        "errors_by_size": (np.array([4.0, 14.75]), np.array([13.0, 10.25])),
        "repeated_learning_curves": (np.array([[16.0, 14.75]]), np.array([[5.0, 10.25]])),
    }[lab.function]
    data = X, y, np.zeros((2, 1)), np.array([5.0, 9.0])
    compare_curves(lab, mean_fit, data, [2, 4], [[2, 0, 3, 1]], expected=expected)


@checks("errors_by_size", "repeated_learning_curves")
def test_curves_random(lab):
    """Uneven sizes, a single row, a single size, and integers."""
    for rows, test_rows, sizes, runs in [(9, 5, [1, 4, 7], 2), (6, 8, [3], 3)]:
        X, y = lab.rng.normal(1, 2, (rows + test_rows, 2)), lab.rng.normal(5, 2, rows + test_rows)
        orders = [lab.rng.permutation(rows) for _ in range(runs)]
        compare_curves(lab, toy_fit, (X[:rows], y[:rows], X[rows:], y[rows:]), sizes, orders)
    X, y = lab.rng.integers(-4, 5, (8, 3)), lab.rng.permutation(20)[:8]
    compare_curves(lab, toy_fit, (X[:7], y[:7], X[7:], y[7:]), [3, 7], [lab.rng.permutation(7)])


@checks("generalization_gap")
def test_gap_by_hand(lab):
    """Two runs at three sizes, small enough to do by hand."""
    train, test = np.array([[0.0, 2.0, 4.0], [2.0, 1.0, 3.0]]), np.array([[9, 4, 1], [5, 7, 4.0]])
    lab.compare(train, test, expected=(np.array([6.0, 4.0, -1.0]), np.array([3.0, 2.0, 2.0])))


@checks("generalization_gap")
def test_gap_random(lab):
    """Many runs or one, gaps of both signs, and integers."""
    for runs, sizes in [(5, 3), (3, 6), (4, 4), (1, 2)]:
        train = lab.rng.uniform(1, 3, (runs, sizes))
        gaps = lab.rng.normal(0, 0.3, train.shape) + np.linspace(3, -0.5, sizes)
        lab.compare(train, np.abs(train + gaps), scale=1.0)
    lab.compare(lab.rng.integers(0, 9, (3, 2)), lab.rng.integers(5, 30, (3, 2)), scale=1.0)


@checks("more_data_verdict")
def test_verdict_by_hand(lab):
    """One pair of curves and three targets, small enough to do by hand."""
    for target, verdict in {6.0: "done", 4.0: "more data", 2.0: "another model"}.items():
        lab.compare(np.array([1.0, 3.0]), np.array([9.0, 5.0]), target, expected=verdict)


@checks("more_data_verdict")
def test_verdict_random(lab):
    """Curves that are not smooth or that cross, with targets below, between and above them."""
    train, test = np.array([0.2, 2.6, 1.2, 2.0]), np.array([9.0, 2.2, 5.0, 3.0])
    cases = [(train, test, target) for target in (1.7, 2.1, 2.4, 2.9, 3.3)]
    cases += [(test[2:], train[2:], 2.5), (train[3:], test[3:], 0.5)]
    # The last step goes the unusual way on both curves, or leaves hardly any gap.
    cases += [(train[:3], test[:3], target) for target in (1.1, 2.0, 5.5)]
    cases += [(np.array([1.0, 2.0]), np.array([4.0, 2.002]), 2.001)]
    for i in lab.rng.permutation(len(cases)):
        unit = 10 ** lab.rng.uniform(-2, 2)
        lab.compare(*(unit * part for part in cases[i]))


@checks("more_data_verdict")
def test_verdict_on_the_target(lab):
    """The test error, or the training error, is exactly the target."""
    for target in (5.0, 3.0):
        lab.compare(np.array([1, 3]), np.array([9, 5]), target)
