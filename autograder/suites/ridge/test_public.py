import numpy as np

from mlex.author import checks

from . import chain

X_SMALL, Y_SMALL = np.array([[1.0, 0.0], [1.0, 1.0], [0.0, 2.0]]), np.array([4.0, 1.0, 5.0])


def problems(lab):
    """Tall, wide, unpenalised and integer problems. Centred data or lam = 1 would hide slips."""
    for rows, columns, lam in [(7, 3, 0.3), (4, 6, 10.0), (11, 2, 0.0)]:
        X = lab.rng.normal(size=(rows, columns)) + lab.rng.uniform(0.5, 1.5, columns)
        yield X, X @ lab.rng.uniform(1, 2, columns) + lab.rng.normal(3, 1, rows), lam
    yield lab.rng.integers(1, 9, (5, 4)), lab.rng.integers(3, 30, 5), 2.5


def up_to_a_factor(system):
    A, b = system
    return {"A ÷ A[0, 0]": A / A[0, 0], "b ÷ A[0, 0]": b / A[0, 0]}


def as_least_squares_sees_it(pair):
    """The products of the columns with each other and with the targets, up to a common factor."""
    products = np.einsum("ij,ik", pair[0], np.column_stack(pair))
    return {"the normal equations of your pair, rescaled": products / products[0, 0]}


VIEWS = {"normal_equations": up_to_a_factor, "augment": as_least_squares_sees_it}


def compare(lab, *arguments, **options):
    if not lab.compare(*arguments, view=VIEWS.get(lab.function), **options):
        chain.trace_back(lab, *arguments)


@checks("ridge_loss", "ridge_gradient")
def test_at_weights_by_hand(lab):
    """Three rows and two weights, small enough to do by hand."""
    expected = {"ridge_loss": 34 / 6, "ridge_gradient": np.array([1.0, 8 / 3])}[lab.function]
    compare(lab, np.array([1.0, 2.0]), X_SMALL, Y_SMALL, 4.0, expected=expected)


@checks("ridge_loss", "ridge_gradient")
def test_at_weights_random(lab):
    """Tall and wide problems, with lam = 0 and with integers."""
    for X, y, lam in list(problems(lab)):
        w = lab.rng.uniform(2, 4, X.shape[1]) * (-1) ** np.arange(X.shape[1])
        compare(lab, w.astype(X.dtype), X, y, lam)


@checks("ridge_gradient")
def test_zero_at_the_minimum(lab):
    """The gradient vanishes at the best weights."""
    X, y, lam = next(problems(lab))
    lab.compare(lab.reference("ridge_fit", X, y, lam), X, y, lam, scale=np.abs(y).max())


@checks("normal_equations", "ridge_fit", "augment", "ridge_fit_intercept")
def test_from_data_by_hand(lab):
    """Three rows and two features, small enough to do by hand."""
    compare(lab, X_SMALL, Y_SMALL, 4.0)


@checks("normal_equations", "ridge_fit", "augment", "ridge_fit_intercept")
def test_from_data_random(lab):
    """Tall and wide problems, with lam = 0 and with integers."""
    for X, y, lam in list(problems(lab)):
        # The intercept may happen to be near 0, where rounding is set by the size of the weights.
        compare(lab, X, y, lam, scale=1.0 if lab.function == "ridge_fit_intercept" else 0.0)


@checks("ridge_fit")
def test_no_penalty_in_small_units(lab):
    """With lam = 0 there is no penalty at all. In small units, even a tiny one would show."""
    compare(lab, X_SMALL / 1000, Y_SMALL, 0.0)


@checks("ridge_fit", only_failure="judged_singular_by_size")
def test_wide_in_small_units(lab):
    """More features than rows, in small units and with a penalty to match."""
    X, y, lam = list(problems(lab))[1]
    compare(lab, X / 100, y, lam / 100**2)
