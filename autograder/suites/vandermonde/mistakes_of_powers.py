import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


@mistake("vandermonde")
def highest_power_first(x, degree):
    """A different convention: the highest power comes first, and ours puts the lowest first.

    np.vander and np.polyfit count down. Counting up lets column j and w[j] belong to power j at
    every degree.
    """
    return right.vandermonde(x, degree)[:, ::-1]


@mistake("vandermonde")
def no_ones_column(x, degree):
    """The powers start at 1, so the column of ones is missing.

    That column carries the intercept. Without it, every curve is forced through the origin.
    """
    return right.vandermonde(x, degree)[:, 1:]


@mistake("vandermonde")
def degree_as_column_count(x, degree):
    """The powers stop one short of the degree.

    Counting from 0, a polynomial of degree d has d + 1 terms. range(d) leaves out d itself.
    """
    return right.vandermonde(x, degree)[:, :-1]


@mistake("vandermonde")
def powers_one_too_high(x, degree):
    """The powers run from 1 to degree + 1, and not from 0 to degree.

    Power 0 gives the column of ones, which carries the intercept.
    """
    return right.vandermonde(x, degree + 1)[:, 1:]


@mistake("vandermonde")
def ones_column_twice(x, degree):
    """The column of ones is there twice.

    x to the power 0 is that column already, so nothing needs adding in front.
    """
    return np.column_stack([np.ones(len(x)), right.vandermonde(x, degree)])


@mistake("vandermonde")
def ones_column_last(x, degree):
    """A different convention: the column of ones comes last, and ours comes first.

    Column j must hold power j, so that w[0] is the intercept.
    """
    return np.roll(right.vandermonde(x, degree), -1, axis=1)


@mistake("vandermonde")
def first_column_zeros(x, degree):
    """The first column holds zeros, and not ones.

    Any number to the power 0 is 1. Does a loop start at 1, in an array made by np.zeros?
    """
    return right.vandermonde(x, degree) * (np.arange(degree + 1) > 0)


@mistake("vandermonde")
def powers_overflow(x, degree):
    """The powers of integer x are taken in integers, and overflow.

    Past about 9e18 a 64-bit integer wraps around, with no error. Convert x to float before raising
    it: converting the result is too late.
    """
    return (x[:, None] ** np.arange(degree + 1)).astype(float)


@mistake("vandermonde")
def single_precision(x, degree):
    """The powers are kept in float32, which holds about seven digits.

    High powers are so alike that a fit needs every digit. Python's float is NumPy's float64.
    """
    return right.vandermonde(x, degree).astype(np.float32)


@mistake("vandermonde")
def times_for_power(x, degree):
    """Column j is x times j, and not x to the power j.

    Multiples of x all lie on one line, so they add nothing to x itself. A power is written **.
    """
    return x[:, None] * np.arange(degree + 1.0)


@mistake("vandermonde")
def ones_then_multiples(x, degree):
    """After the column of ones, column j is x times j, and not x to the power j.

    Multiples of x all lie on one line, so they add nothing to x itself. A power is written **.
    """
    return times_for_power(x, degree) + (np.arange(degree + 1) == 0)


@mistake("vandermonde")
def same_power_in_every_column(x, degree):
    """Every column holds x to the power degree.

    The exponent must be the number of the column, and not the last of those numbers.
    """
    return right.vandermonde(x, degree)[:, [degree] * (degree + 1)]


@mistake("vandermonde")
def squared_again_and_again(x, degree):
    """Each column is the square of the one before, so the powers go 1, 2, 4, 8.

    To raise the power by one, multiply by the original x.
    """
    return x.astype(float)[:, None] ** (2 ** np.arange(degree + 1) // 2)


@mistake("vandermonde")
def degree_zero_matrix(x, degree):
    """Degree 0 does not give a single column of ones.

    A constant is a polynomial too, with one weight. Its matrix is (M, 1), and the general rule
    gives that with no special case.
    """
    return right.vandermonde(x, max(degree, 1))
