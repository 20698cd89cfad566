import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _solved(design, targets):
    weights = np.linalg.lstsq(design, targets, rcond=None)[0]
    return weights[0], weights[1:]


def _with_ones(X):
    return np.column_stack([np.ones(len(X)), X])


def _reweighted(X, y, importance_of, rounds=30):
    w0, w = _solved(_with_ones(X), y)
    for _ in range(rounds):
        sizes = np.maximum(np.abs(y - w0 - X @ w), 1e-6)
        w0, w = right.importance_weighted_fit(X, y, importance_of(sizes))
    return w0, w


@mistake("importance_weighted_fit")
def importance_squared(X, y, importance):
    """Each row counts by the square of its importance.

    Least squares squares each residual, so whatever multiplies a row is squared too.
    """
    return right.importance_weighted_fit(X, y, importance**2)


@mistake("importance_weighted_fit")
def importance_rooted(X, y, importance):
    """Each row counts by the square root of its importance.

    A root belongs on rows that least squares will square. In the normal equations, the importance
    appears once, as it is.
    """
    return right.importance_weighted_fit(X, y, np.sqrt(importance))


@mistake("importance_weighted_fit")
def targets_not_scaled(X, y, importance):
    """The rows were scaled, and their targets were not.

    To scale a residual, scale both the target and the score.
    """
    return _solved(np.sqrt(importance)[:, None] * _with_ones(X), y)


@mistake("importance_weighted_fit")
def ones_not_scaled(X, y, importance):
    """The column of ones was added after the rows were scaled.

    The intercept is part of the residual, so its column must be scaled with the rest.
    """
    root = np.sqrt(importance)
    return _solved(_with_ones(root[:, None] * X), root * y)


@mistake("importance_weighted_fit")
def centred_by_plain_means(X, y, importance):
    """X and y were centred by their plain means.

    The best fit passes through the means in which each row counts by its importance.
    """
    root, means = np.sqrt(importance), X.mean(axis=0)
    w = np.linalg.lstsq(root[:, None] * (X - means), root * (y - y.mean()), rcond=None)[0]
    return y.mean() - means @ w, w


@mistake("importance_weighted_fit")
def fitted_through_the_origin(X, y, importance):
    """No intercept was fitted.

    X has no column of ones. Add one, and return its weight as w0.
    """
    root = np.sqrt(importance)
    return 0.0, np.linalg.lstsq(root[:, None] * X, root * y, rcond=None)[0]


@mistake("least_absolute_fit")
def plain_least_squares(X, y):
    """The total is that of plain least squares, which the outliers still pull.

    Does each round really use the importances from the round before it?
    """
    return _solved(_with_ones(X), y)


@mistake("least_absolute_fit")
def reweighted_once(X, y):
    """The total is that of a single round of reweighting.

    The first residuals come from a fit that the outliers have pulled. Work them out afresh in
    every round, from the latest fit.
    """
    return _reweighted(X, y, np.reciprocal, rounds=1)


@mistake("least_absolute_fit")
def worse_than_least_squares(X, y):
    """The total absolute loss is even higher than that of plain least squares.

    No round of reweighting should raise it. Do rows with large residuals get less importance, and
    is the fit returned as (w0, w)?
    """
    return _reweighted(X, y, np.abs)


@mistake("least_absolute_fit")
def outliers_discounted_twice(X, y):
    """The importance falls with the square of the residual, which is too fast.

    Every row's weighted square is then 1, and the fit sticks to whichever rows it meets first.
    """
    return _reweighted(X, y, lambda sizes: sizes**-2)


@mistake("least_absolute_fit")
def outliers_half_discounted(X, y):
    """The importance falls only with the square root of the residual, which is too slow.

    That minimises a loss halfway between the absolute and the squared. Is a root taken twice?
    """
    return _reweighted(X, y, lambda sizes: sizes**-0.5)


@mistake("least_absolute_fit")
def residuals_lack_the_intercept(X, y):
    """The importances come from residuals that leave out w0.

    A row's score is w0 + x·w.
    """
    importance = np.ones(len(y))
    for _ in range(30):
        w0, w = right.importance_weighted_fit(X, y, importance)
        importance = 1 / np.maximum(np.abs(y - X @ w), 1e-6)
    return w0, w


@mistake("least_absolute_fit")
def ends_short(X, y):
    """The fit improves on least squares, but ends well short of the least total.

    Are there too few rounds? Or is the floor on the residuals so high that small ones still count
    by their squares?
    """
    return _reweighted(X, y, lambda sizes: 1 / np.maximum(sizes, 1))


@mistake("least_absolute_fit")
def stops_too_soon(X, y):
    """It is close enough on easy rows, but ends more than 1% short where progress is slow.

    Does it stop too soon? One small change does not show that the minimum is near.
    """
    return _reweighted(X, y, np.reciprocal, rounds=40)
