import numpy as np

from mlex.author import checks

from ..polynomial_cases import noisy_curve, spread_x

# Powers need no solver, so only rounding separates one right answer from another.
ROUNDING = 1e-10


@checks("vandermonde")
def test_powers_by_hand(lab):
    """Two values at degree 3, small enough to do by hand."""
    expected = np.array([[1.0, 3.0, 9.0, 27.0], [1.0, -2.0, 4.0, -8.0]])
    lab.compare(np.array([3.0, -2.0]), 3, expected=expected)


@checks("vandermonde")
def test_powers_random(lab):
    """Tall, square and wide matrices, and x in large and small units."""
    for rows, degree, unit in [(7, 2, 1.0), (4, 3, 50.0), (3, 7, 0.01), (6, 1, 1.0), (1, 4, 9.0)]:
        lab.compare(unit * spread_x(lab, rows), degree, per="entry", tol=ROUNDING)


@checks("vandermonde", only_failure="degree_zero_matrix")
def test_powers_at_degree_zero(lab):
    """Degree 0 gives one column of ones."""
    lab.compare(spread_x(lab, 3), 0)


@checks("vandermonde")
def test_powers_of_zero_and_repeats(lab):
    """x holds 0, and one value twice."""
    lab.compare(np.array([2, 0, -1, 2]), 2)


@checks("vandermonde")
def test_powers_of_large_integers(lab):
    """Integers whose powers are too large for 64 bits."""
    lab.compare(lab.rng.integers(1900, 2100, 3) * [1, -1, 1], 6, per="entry", tol=ROUNDING)


@checks("fit_polynomial")
def test_fit_by_hand(lab):
    """A line through four points, small enough to do by hand."""
    x, y = np.array([0.0, 1.0, 2.0, 3.0]), np.array([2.0, 2.0, 4.0, 12.0])
    lab.compare(x, y, 1, expected=np.array([0.2, 3.2]))


@checks("fit_polynomial")
def test_fit_random(lab):
    """Noisy curves at several degrees, with x in no order."""
    for rows, degree in [(7, 1), (10, 2), (13, 3), (19, 5)]:
        lab.compare(*noisy_curve(lab, rows), degree)


@checks("fit_polynomial", only_failure="degree_zero_fit")
def test_fit_at_degree_zero(lab):
    """Degree 0 fits a constant."""
    lab.compare(*noisy_curve(lab, 5), 0)


@checks("fit_polynomial")
def test_fit_through_every_point(lab):
    """As many weights as points, so that the curve passes through them all. y is in small units."""
    x, y = noisy_curve(lab, 4)
    lab.compare(x, 1e-4 * y, 3)


@checks("fit_polynomial", only_failure="fixed_size_assumed")
def test_fit_other_units(lab):
    """A line with x in small units, with x in large units, and with tiny weights."""
    # With x centred, a line is well posed in any units, even through the normal equations.
    x, y = np.array([-3.0, -1.0, 1.0, 3.0]), np.array([1.0, 2.0, 2.0, 7.0])
    lab.compare(x / 1000, y, 1)
    lab.compare(x * 2**20, y, 1)
    lab.compare(x, 1e-9 * y, 1)


@checks("fit_polynomial")
def test_fit_integers(lab):
    """Integer x and y, where some values of x come more than once."""
    x = lab.rng.permutation([-2, -1, -1, 0, 1, 2, 3, 3, 3])
    lab.compare(x, 3 * x * x + lab.rng.permutation(12)[:9], 2)


@checks("predict_polynomial")
def test_predict_by_hand(lab):
    """A parabola at two points, small enough to do by hand."""
    lab.compare(np.array([5.0, -1.0, 2.0]), np.array([3.0, -2.0]), expected=np.array([20.0, 15.0]))


@checks("predict_polynomial")
def test_predict_random(lab):
    """More points than weights, as many, and fewer."""
    for rows, weights in [(7, 2), (4, 4), (3, 6), (1, 3)]:
        w = lab.rng.uniform(1, 3, weights) * lab.rng.choice([-1, 1], weights)
        lab.compare(w, 2 * spread_x(lab, rows), tol=ROUNDING, scale=1.0)


@checks("predict_polynomial", only_failure="zero_weights_dropped")
def test_predict_zero_weights(lab):
    """Weights of 0 keep their places, at either end and in the middle."""
    lab.compare(np.array([0.0, 3.0, 0.0, -1.0, 0.0]), spread_x(lab, 3), scale=1.0)


@checks("predict_polynomial", only_failure="degree_zero_prediction")
def test_predict_at_degree_zero(lab):
    """A single weight gives the same prediction for each x."""
    lab.compare(lab.rng.uniform(2, 5, 1), spread_x(lab, 3))


@checks("predict_polynomial")
def test_predict_integers(lab):
    """Small integers with fractional weights, and large integers with integer weights."""
    lab.compare(lab.rng.uniform(1, 3, 3), np.array([2, 0, -1, 2]))
    lab.compare(lab.rng.integers(1, 9, 7), lab.rng.integers(1900, 2100, 2), tol=ROUNDING)
