import numpy as np

from mlex.author import checks

from ..ridge_cases import regression, whole_regression

X_SMALL, Y_SMALL = np.array([[0.0], [1.0], [2.0], [3.0], [4.0]]), np.array([1.0, 3, 5, 7, 29])


def toy_loss(y, scores):
    """Not a serious loss. It is lopsided, so that the order of its arguments shows."""
    return np.hypot(1, np.asarray(scores) - 3 * np.asarray(y))


def toy_penalty(w):
    """Not a serious penalty. It is bent, so that it shows whether lam is applied outside it."""
    return np.sqrt(4 + np.sum((np.asarray(w) - 1.0) ** 2))


def labels(lab, rows):
    return lab.rng.permutation((-1) ** np.arange(rows))


def with_outliers(lab, rows, columns):
    """Uncentred features, a large intercept, and two targets that lie far too high."""
    w, X, _ = regression(lab, rows, columns)
    X = X + lab.rng.uniform(1, 2, columns)
    y = 9 + X @ w + lab.rng.normal(size=rows)
    return X, y + np.pad(lab.rng.uniform(6, 10, 2), (0, rows - 2))


def whole_rows(lab):
    """Integers, where the feature's values all differ."""
    x = lab.rng.permutation(12)[:9]
    return x[:, None], 3 * x + lab.rng.integers(5, 15, 9) + 20 * (x == x[0])


def total(fit, X, y):
    return np.linalg.norm(y - fit[0] - X @ fit[1], 1)


def compare_totals(lab, X, y):
    """Many fits may tie, so only the total counts."""
    return lab.compare(X, y, view=lambda fit: {"the total loss": total(fit, X, y)}, tol=0.01)


@checks("squared_loss_by_row", "absolute_loss_by_row")
def test_residuals_by_hand(lab):
    """One score too low, one exact and one too high."""
    expected = {"squared_loss_by_row": [8.0, 0.0, 4.5], "absolute_loss_by_row": [4.0, 0.0, 3.0]}
    y, scores = np.array([5.0, 2.0, -1.0]), np.array([1.0, 2.0, 2.0])
    lab.compare(y, scores, expected=np.array(expected[lab.function]))


@checks("squared_loss_by_row", "absolute_loss_by_row")
def test_residuals_random(lab):
    """Residuals of both signs, for many rows or one, as floats and as integers."""
    for rows in [7, 1]:
        y = lab.rng.normal(0, 3, rows)
        lab.compare(y, y + labels(lab, rows) * lab.rng.uniform(0.2, 4, rows))
    y = lab.rng.integers(-9, 10, 5)
    lab.compare(y, y + labels(lab, 5) * (2 * lab.rng.integers(0, 6, 5) + 1))


@checks("hinge_loss_by_row", "log_loss_by_row")
def test_margins_by_hand(lab):
    """Rows that are well on the right side, barely on it, and on the wrong side."""
    lab.compare(np.array([1, -1, -1, 1]), np.array([3.0, -0.5, 2.0, -1.0]))


@checks("hinge_loss_by_row", "log_loss_by_row")
def test_margins_random(lab):
    """Margins below 0, up to 1 and beyond, for many rows or one, as floats and as integers."""
    y = labels(lab, 6)
    lab.compare(y, y * lab.rng.uniform([-5, -1, 0, 0, 1, 2], [-2, 0, 1, 1, 2, 5]))
    y = labels(lab, 3)
    lab.compare(y, y * lab.rng.uniform([0.1, -3, 1.5], [0.9, -1, 4]))
    lab.compare(np.array([-1.0]), lab.rng.uniform(0.5, 3, 1))
    y = labels(lab, 5)
    lab.compare(y, y * np.append([0, 1], lab.rng.integers([-9, -3, 2], [-3, 0, 9])))


@checks("log_loss_by_row", only_failure="large_scores_mishandled")
def test_log_loss_of_large_scores(lab):
    """Scores in the tens and the thousands, on the right side and on the wrong one."""
    scores = np.outer(lab.rng.uniform([40, 1000], [60, 3000]), [1, 1, -1, -1]).ravel()
    lab.compare(np.tile([1, -1], 4), scores, per="entry", scale=1.0)


@checks("loss_plus_penalty")
def test_recipe_by_hand(lab):
    """Small enough to do by hand, with y − score as the loss and the sum of w as the penalty."""

    def gap(y, scores):
        return np.subtract(y, scores)

    def summed(w):
        return np.sum(w)

    lab.compare(1.0, np.array([2.0]), X_SMALL, Y_SMALL, gap, summed, 3.0, expected=10.0)


@checks("loss_plus_penalty")
def test_recipe_random(lab):
    """Tall and wide problems, with lam = 0 and with integers."""
    for rows, columns, lam in [(7, 3, 0.3), (4, 6, 3.0), (5, 2, 0.0)]:
        w0 = lab.rng.uniform(2, 5)
        lab.compare(w0, *regression(lab, rows, columns), toy_loss, toy_penalty, lam)
    lab.compare(-3, *whole_regression(lab, 6, 4), toy_loss, toy_penalty, 2)


@checks("importance_weighted_fit")
def test_weighted_by_hand(lab):
    """Two rows at each of two places, so the line passes through their weighted means."""
    X, y = np.array([[1.0], [1.0], [2.0], [2.0]]), np.array([0.0, 5.0, 4.0, 14.0])
    lab.compare(X, y, np.array([1.0, 4.0, 9.0, 1.0]), expected=(3.0, np.array([1.0])))


@checks("importance_weighted_fit")
def test_weighted_random(lab):
    """One feature and several, with rows of very different importance, and with integers."""
    for rows, columns in [(7, 1), (11, 3), (9, 2)]:
        X, y = with_outliers(lab, rows, columns)
        lab.compare(X, y, 10 ** lab.rng.uniform(-1, 1, rows), scale=1.0)
    lab.compare(*whole_rows(lab), lab.rng.integers(1, 9, 9), scale=1.0)


@checks("least_absolute_fit")
def test_absolute_fit_by_hand(lab):
    """Four rows on a line, and one far above it."""
    squares = lab.reference("importance_weighted_fit", X_SMALL, Y_SMALL, np.ones(5))
    if compare_totals(lab, X_SMALL, Y_SMALL):
        return
    w0, w = lab.parts(lab.call(X_SMALL, Y_SMALL), "w0", "w")
    yours = total((lab.array(w0, "w0"), lab.array(w, "w", 1)), X_SMALL, Y_SMALL)
    start = total(squares, X_SMALL, Y_SMALL)
    if abs(yours - start) > 1e-3:
        text = (
            f"Your total loss is {yours:.4g}. Least squares gives {start:g}, and the best fit 20."
        )
        lab.fail(text, "ends_short" if yours < start else "worse_than_least_squares")


@checks("least_absolute_fit")
def test_absolute_fit_random(lab):
    """Noisy rows with outliers, for one feature and several, and with integers."""
    for rows, columns in [(11, 1), (14, 2), (12, 3)]:
        compare_totals(lab, *with_outliers(lab, rows, columns))
    compare_totals(lab, *whole_rows(lab))


@checks("least_absolute_fit", only_failure="stops_too_soon")
def test_absolute_fit_converges(lab):
    """Rows on which progress is slow."""
    x, y = np.array([0.0, 2, 7, 10, 22, 27, 39]), np.array([7.0, 22, 12, 10, 11, 28, 18])
    compare_totals(lab, x[:, None], y)
