import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _with_ones(X):
    return np.column_stack([np.ones(len(X)), X])


@mistake("ridge_fit_intercept")
def intercept_penalised(X, y, lam):
    """A different convention: the intercept is penalised, and ours is free.

    A ones column makes w0 a weight like any other, so adding 100 to every y would change the
    slopes. Keep lam away from w0.
    """
    weights = right.ridge_fit(_with_ones(X), y, lam)
    return weights[0], weights[1:]


@mistake("ridge_fit_intercept")
def intercept_is_mean_of_y(X, y, lam):
    """w0 is the mean of y, which is right only for centred features.

    The weights are right, but they will be applied to X as it came. w0 must make up for what Xw
    adds on average.
    """
    return y.mean(), right.ridge_fit_intercept(X, y, lam)[1]


@mistake("ridge_fit_intercept")
def intercept_added_afterwards(X, y, lam):
    """The weights were fitted with no intercept, and w0 was worked out afterwards.

    By then the weights have bent to supply the missing offset. Both must be found together.
    """
    w = right.ridge_fit(X, y, lam)
    return np.mean(y - X @ w), w


@mistake("ridge_fit_intercept")
def only_y_centred(X, y, lam):
    """y was centred for the fit, and X was not.

    The intercept drops out of the problem only when the columns of X have mean zero.
    """
    w = right.ridge_fit(X, y - y.mean(), lam)
    return np.mean(y - X @ w), w


@mistake("ridge_fit_intercept")
def intercept_in_penalty_rows(X, y, lam):
    """The invented rows were given the intercept too.

    They are there to price w alone, so their entry in the ones column is 0.
    """
    X_aug, y_aug = right.augment(X, y, lam)
    weights = np.linalg.lstsq(_with_ones(X_aug), y_aug, rcond=None)[0]
    return weights[0], weights[1:]


@mistake("ridge_fit_intercept")
def intercept_correction_added(X, y, lam):
    """In w0, the average of Xw was added to the mean of y, and not taken from it.

    The fit passes through the means, so w0 + mean(X)·w must equal mean(y).
    """
    w = right.ridge_fit_intercept(X, y, lam)[1]
    return np.mean(y + X @ w), w


@mistake("ridge_fit_intercept")
def centred_by_grand_mean(X, y, lam):
    """X was centred by one mean of all its entries.

    Each column needs a mean of 0 for the intercept to drop out. Without axis=0, NumPy pools them.
    """
    w = right.ridge_fit(X - X.mean(), y - y.mean(), lam)
    return y.mean() - X.mean() * w.sum(), w


@mistake("ridge_fit_intercept")
def penalty_on_z_scores(X, y, lam):
    """A different convention: the penalty is on the weights of z-scores, and ours is on w itself.

    Scaling is often wise, but it changes which weights are cheap, and so it is left to the caller.
    Centring alone does not change them.
    """
    w0, w = right.ridge_fit_intercept(X / X.std(axis=0), y, lam)
    return w0, w / X.std(axis=0)


@mistake("ridge_fit_intercept")
def slopes_from_grand_mean(X, y, lam):
    """For the weights, X was centred by one mean of all its entries.

    Each column needs a mean of 0 for the intercept to drop out. Without axis=0, NumPy pools them.
    """
    w = right.ridge_fit(X - X.mean(), y - y.mean(), lam)
    return np.mean(y - X @ w), w
