import numpy as np

from mlex.author import checks

from ..tree_cases import features, without_ties

X_SMALL = np.array([[4.0, 1.0], [1.0, 2.0], [3.0, 4.0], [2.0, 8.0]])
Y_SMALL = np.array([1.0, 3.0, 8.0, 12.0])
LOSSES = ["squared", "absolute", "logistic"]


def targets(lab, rows, loss, integers=False):
    """Skewed numbers, or labels of which both occur, unequally often."""
    if loss == "logistic":
        return lab.rng.permutation(
            np.where(np.arange(rows) < lab.rng.integers(2, rows // 2), -1, 1)
        )
    y = 3 + 4 * lab.rng.exponential(size=rows)
    return y.astype(int) if integers else y


def problem(lab, shape, loss, n_rounds, rate, integers=False):
    def draw():
        return features(lab, *shape, integers), targets(lab, shape[0], loss, integers)

    return *without_ties(lab, draw, loss, n_rounds, rate), loss, n_rounds, rate


def by_part(fitted):
    start, stumps = fitted
    parts = ["features", "thresholds", "left values", "right values"]
    return {"start": start} | {f"the {name}": column for name, column in zip(parts, stumps.T)}


@checks("best_constant")
def test_constant_by_hand(lab):
    """Four rows under each loss, small enough to do by hand."""
    lab.compare(Y_SMALL, "squared", expected=6.0)
    lab.compare(Y_SMALL, "absolute", expected=5.5)
    lab.compare(np.array([1, 1, -1, 1]), "logistic")


@checks("best_constant")
def test_constant_random(lab):
    """Each loss, on an odd and an even number of rows, as floats and as integers."""
    for loss in LOSSES:
        lab.compare(targets(lab, 9, loss), loss)
        lab.compare(targets(lab, 30, loss, integers=True), loss)


@checks("pseudo_residuals")
def test_residuals_by_hand(lab):
    """A few rows under each loss, one of them fitted exactly."""
    scores = np.array([4.0, 3.0, 6.0, 7.0])
    lab.compare(Y_SMALL, scores, "squared", expected=np.array([-3.0, 0.0, 2.0, 5.0]))
    lab.compare(Y_SMALL, scores, "absolute", expected=np.array([-1.0, 0.0, 1.0, 1.0]))
    lab.compare(np.array([1, 1, -1]), np.array([0.0, 2.0, 2.0]), "logistic")


@checks("pseudo_residuals")
def test_residuals_random(lab):
    """Each loss, as floats and as integers."""
    for loss in LOSSES:
        y = targets(lab, 7, loss)
        lab.compare(y, y + lab.rng.normal(0, 2, 7), loss)
        y = targets(lab, 10, loss, integers=True)
        lab.compare(y, y + lab.rng.integers(-3, 4, 10), loss)


@checks("pseudo_residuals", only_failure="overflow_at_extreme_scores")
def test_extreme_scores(lab):
    """The logistic loss, with scores that are very right and very wrong."""
    lab.compare(np.array([1, 1, -1, -1]), np.array([900.0, -900.0, 900.0, -900.0]), "logistic")


@checks("fit_stump")
def test_stump_by_hand(lab):
    """Four rows, with the best split in the middle or at either end."""
    lab.compare(X_SMALL, Y_SMALL, expected=(1, 3.0, 2.0, 10.0))
    lab.compare(X_SMALL[:, 1:], np.array([20.0, 1.0, 2.0, 6.0]), expected=(0, 1.5, 20.0, 3.0))
    lab.compare(X_SMALL[:, 1:], np.array([1.0, 2.0, 6.0, 20.0]), expected=(0, 6.0, 3.0, 20.0))


@checks("fit_stump")
def test_stump_random(lab):
    """Tall and wide problems, with repeated integers and a constant feature."""
    for shape, integers in [((15, 2), False), ((8, 13), False), ((12, 4), False), ((17, 3), True)]:
        X, y, *_ = problem(lab, shape, "squared", 1, 1.0, integers)
        lab.compare(np.insert(X, 1, 3, axis=1), y, scale=1)


@checks("fit_stump", only_failure="tie_rule_broken")
def test_stump_ties(lab):
    """A tie goes to the lowest feature, and within it to the lowest threshold, even if all tie."""
    x, y = np.arange(6.0, 0.0, -1), np.array([-1.0, -1.0, 2.0, 2.0, -1.0, -1.0])
    lab.compare(x[:, None], y, expected=(0, 2.5, -1.0, 0.5))
    lab.compare(np.column_stack([x + 10, x]), y, expected=(0, 12.5, -1.0, 0.5))
    lab.compare(x[:, None], y / 8, expected=(0, 2.5, -0.125, 0.0625))
    lab.compare(X_SMALL, np.full(4, 2.0), expected=(0, 1.5, 2.0, 2.0))


@checks("boost_stumps")
def test_boost_by_hand(lab):
    """Two rounds on four rows, small enough to do by hand."""
    expected = 6.0, [(1, 3.0, -4.0, 4.0), (1, 3.0, -3.0, 3.0)]
    lab.compare(X_SMALL, Y_SMALL, "squared", 2, 0.25, expected=expected, view=by_part)


@checks("boost_stumps")
def test_boost_after_a_perfect_fit(lab):
    """The first stump fits every row, and the second round is still taken."""
    lab.compare(np.array([[0.0], [2.0]]), np.array([1.0, 9.0]), "squared", 2, 1.0, scale=1)


@checks("boost_stumps")
def test_boost_random(lab):
    """Each loss, on tall and wide problems, as floats and as integers."""
    for settings in [
        ((8, 11), "squared", 3, 0.3),
        ((13, 2), "squared", 4, 0.7, True),
        ((12, 2), "absolute", 3, 0.8),
        ((13, 3), "logistic", 3, 0.9),
    ]:
        lab.compare(*problem(lab, *settings), view=by_part, scale=1)


@checks("staged_scores")
def test_staged_by_hand(lab):
    """Two stumps, with a row that lies on a threshold, and then no stumps."""
    stumps, X = [(1, 2.0, -4.0, 8.0), (0, 2.5, 12.0, -4.0)], X_SMALL[:3]
    expected = np.array([[6.0, 6.0, 6.0], [5.0, 5.0, 8.0], [4.0, 8.0, 7.0]])
    lab.compare(6.0, stumps, 0.25, X, expected=expected)
    lab.compare(6.0, [], 0.25, X, expected=expected[:1])


@checks("staged_scores")
def test_staged_random(lab):
    """Many rows or one, as floats and as integers."""
    for shape, n_stumps, integers in [((7, 3), 4, False), ((1, 5), 2, False), ((6, 2), 3, True)]:
        stumps = [
            (int(lab.rng.integers(shape[1])), *lab.rng.normal(size=3).tolist())
            for _ in range(n_stumps)
        ]
        start = int(lab.rng.integers(2, 9)) if integers else lab.rng.uniform(2, 9)
        lab.compare(start, stumps, 0.3, features(lab, *shape, integers))


@checks("stopping_round")
def test_stopping_by_hand(lab):
    """The best round comes after a worse one, or first, or last, or has no large error."""
    y = np.array([1, 5])
    lab.compare(np.array([[4, 4], [3, 5], [4, 5], [1, 6], [0, 8]]), y, expected=3)
    lab.compare(np.array([[2, 5], [3, 7], [5, 9]]), y, expected=0)
    lab.compare(np.array([[5, 9], [4, 5], [3, 7]]), y, expected=2)


@checks("stopping_round")
def test_stopping_random(lab):
    """Errors that rise and fall over many rounds."""
    for rounds, rows in [(30, 4), (12, 7), (45, 3)]:
        y, errors = lab.rng.normal(size=rows), lab.rng.normal(size=(rounds, rows))
        lengths = 1 + lab.rng.permutation(rounds) / rounds
        lab.compare(y + errors * (lengths / np.linalg.norm(errors, axis=1))[:, None], y)


@checks("stopping_round", only_failure="tie_goes_to_more_rounds")
def test_stopping_ties(lab):
    """A tie goes to the fewest rounds."""
    lab.compare(np.array([[4, 4], [2, 5], [3, 5], [1, 6]]), np.array([1, 5]), expected=1)
