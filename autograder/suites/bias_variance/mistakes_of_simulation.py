import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


@mistake("simulate_predictions")
def one_set_for_all_rows(draw, fit, x_test, n_sets):
    """Only one training set was drawn.

    Variance is how the fit changes from one set to the next, so it cannot be seen in one. Every
    row needs its own call of draw, inside the loop.
    """
    x, y = draw()
    return [fit(x, y)(x_test) for _ in range(n_sets)]


@mistake("simulate_predictions")
def set_resampled(draw, fit, x_test, n_sets):
    """One training set was resampled, where fresh ones belong.

    That is the bootstrap, for when no more data can be had. All its samples share one set's luck.
    A simulation can simply call draw again.
    """
    (x, y), rng = draw(), np.random.default_rng(0)
    return [fit(x[rows], y[rows])(x_test) for rows in rng.integers(len(x), size=(n_sets, len(x)))]


@mistake("simulate_predictions")
def one_model_for_all_rows(draw, fit, x_test, n_sets):
    """Many sets were drawn, but only one model made predictions.

    Each set needs its own fit and its own row. Are all three steps inside the loop?
    """
    models = [fit(*draw()) for _ in range(n_sets)]
    return [models[-1](x_test) for _ in models]


@mistake("simulate_predictions")
def x_and_y_drawn_apart(draw, fit, x_test, n_sets):
    """x came from one training set, and y from another.

    Each call of draw gives a new set. Call it once per row, and unpack both parts.
    """
    return [fit(draw()[0], draw()[1])(x_test) for _ in range(n_sets)]


@mistake("simulate_predictions")
def fit_arguments_swapped(draw, fit, x_test, n_sets):
    """fit was given (y, x), and not (x, y).

    That model predicts the input from the target. draw and fit both put x first.
    """
    return [fit(*draw()[::-1])(x_test) for _ in range(n_sets)]


@mistake("simulate_predictions")
def sets_pooled(draw, fit, x_test, n_sets):
    """A model was trained on several sets together.

    More points mean less variance, so these rows describe another experiment. Fit each set alone.
    """
    sets = [draw() for _ in range(n_sets)]
    return [fit(*np.hstack(sets[: i + 1]))(x_test) for i in range(n_sets)]


@mistake("simulate_predictions")
def predicts_on_training_x(draw, fit, x_test, n_sets):
    """The models predict at their own training points, and not at x_test.

    Those points differ from set to set. Models can only be compared at points that they share.
    """
    return [fit(x, y)(x) for x, y in (draw() for _ in range(n_sets))]


@mistake("simulate_predictions")
def set_for_each_test_point(draw, fit, x_test, n_sets):
    """A new model was trained for every single entry.

    A row is one model's curve. Draw and fit once per row, and let that model predict at all points.
    """
    return [[fit(*draw())(point) for point in x_test] for _ in range(n_sets)]


@mistake("simulate_predictions")
def rows_overwritten(draw, fit, x_test, n_sets):
    """Each model's predictions overwrote those before.

    Assigning to predictions[:] fills every row, and a list that holds one array many times does
    the same. Give each model a row of its own.
    """
    return right.simulate_predictions(draw, fit, x_test, n_sets)[[-1] * n_sets]


@mistake("simulate_predictions")
def rows_averaged(draw, fit, x_test, n_sets):
    """The models' predictions were averaged into one row.

    The mean shows the bias, but the variance lies in how the rows differ. Keep them all.
    """
    return right.simulate_predictions(draw, fit, x_test, n_sets).mean(axis=0)
