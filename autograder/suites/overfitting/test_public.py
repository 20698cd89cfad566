import numpy as np

from mlex.author import checks

from ..polynomial_cases import noisy_curve

X_SMALL, Y_SMALL = np.array([-1.0, 0.0, 1.0]), np.array([7.0, 1.0, -2.0])


def compare(lab, x, y, x_test, y_test, degrees, **options):
    arguments = {
        "fitted_curves": (x, y, degrees, x_test),
        "errors_by_degree": (x, y, x_test, y_test, degrees),
        "largest_weights": (x, y, degrees),
    }
    lab.compare(*arguments[lab.function], scale=0.1, **options)


@checks("fitted_curves", "errors_by_degree", "largest_weights")
def test_fits_by_hand(lab):
    """A constant and a line on three points, small enough to do by hand."""
    expected = {
        "fitted_curves": np.array([[2.0, 2.0, 2.0, 2.0], [11.0, 4.25, -0.25, -7.0]]),
        "errors_by_degree": (np.array([14.0, 0.5]), np.array([26.5, 2.03125])),
        "largest_weights": np.array([2.0, 4.5]),
    }[lab.function]
    x_test, y_test = np.array([-2.0, -0.5, 0.5, 2.0]), np.array([9.0, 4.0, 0.0, -5.0])
    compare(lab, X_SMALL, Y_SMALL, x_test, y_test, [0, 1], expected=expected)


@checks("fitted_curves", "errors_by_degree", "largest_weights")
def test_fits_random(lab):
    """Degrees with gaps and in any order, a single degree, and a single test row."""
    for rows, test_rows, degrees in [(19, 7, [3, 0, 5, 1]), (10, 14, [2]), (16, 1, [1, 2, 4])]:
        compare(lab, *noisy_curve(lab, rows), *noisy_curve(lab, test_rows), degrees, per="entry")


@checks("fitted_curves", "errors_by_degree", "largest_weights")
def test_fits_integers(lab):
    """Integer x and y, with a large negative constant term."""
    x, y = lab.rng.permutation([-2, -1, -1, 0, 1, 2, 2, 3]), lab.rng.permutation(20)[:11] - 60
    compare(lab, x, y[:8], np.array([3, -2, 1]), y[8:], [2, 1], per="entry")


@checks("fitted_curves", "errors_by_degree", "largest_weights")
def test_fits_to_degree_twelve(lab):
    """A sweep to degree 12, with room for the digits that the normal equations lose."""
    data = *noisy_curve(lab, 40), *noisy_curve(lab, 25)
    # The condition number is below 9e4, and this is 100·eps times its square.
    compare(lab, *data, list(range(1, 13)), tol=2e-4, per="entry")


@checks("best_degree")
def test_best_by_hand(lab):
    """Four degrees, small enough to do by hand."""
    lab.compare([2, 5, 7, 9], np.array([0.9, 0.4, 0.3, 2.5]), expected=7)


@checks("best_degree")
def test_best_random(lab):
    """Degrees in any order, errors in any units, and a curve with more than one dip."""
    for count, unit in [(6, 1.0), (5, 1e-10), (7, 1e10), (1, 1.0)]:
        degrees = lab.rng.permutation(13)[:count].tolist()
        lab.compare(degrees, unit * (1 + lab.rng.permutation(count) / 1000))
    lab.compare([0, 1, 2, 3, 4], np.array([9, 4, 5, 3, 2]))
    lab.compare([0, 1, 2], np.array([1, 4, 5]))


@checks("best_degree")
def test_best_on_a_tie(lab):
    """Of degrees with equal errors the lowest wins, wherever it stands."""
    degrees = np.sort(lab.rng.permutation(13)[:5])
    lab.compare(degrees[[2, 0, 4, 1, 3]].tolist(), np.array([0.25, 0.5, 0.25, 0.25, 0.25]))
    lab.compare(degrees.tolist(), np.array([0.5, 0.25, 0.75, 0.25, 0.5]))


@checks("fit_verdict")
def test_verdict_by_hand(lab):
    """One model of each kind, small enough to do by hand."""
    models = {
        "good": (4.5, 5.0),
        "underfit": (9.0, 9.5),
        "overfit": (3.5, 9.0),
        "both": (7.0, 12.0),
    }
    for verdict, errors in models.items():
        lab.compare(*errors, 4.0, 2.0, expected=verdict)


@checks("fit_verdict")
def test_verdict_random(lab):
    """Errors that rise by less than the margin, rise by more, or fall."""
    steps = [(first, second) for first in (-1.6, 0.7, 1.3) for second in (-1.2, 0.7, 1.3)]
    for first, second in lab.rng.permutation(steps):
        margin = round(lab.rng.uniform(0.02, 0.05), 3)
        noise = round(lab.rng.uniform(0.2, 0.4), 2)
        train = noise + first * margin
        lab.compare(float(train), float(train + second * margin), noise, margin)


@checks("fit_verdict")
def test_verdict_at_the_margin(lab):
    """Exactly the margin is not too much."""
    lab.compare(1.5, 1.75, 1.0, 0.5)
    lab.compare(1.25, 1.75, 1.0, 0.5)
