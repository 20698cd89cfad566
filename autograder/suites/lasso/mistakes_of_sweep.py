"""Mistakes in one sweep of coordinate descent."""

import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _sweep(w, X, y, update):
    """`update(x, r, w_j)` gets a column, the residual of the whole fit, and the weight so far."""
    w = w.astype(float)
    for j, x in enumerate(X.T):
        w[j] = update(x, y - X @ w, w[j]) if x.any() else 0
    return w


@mistake("lasso_sweep")
def threshold_ignores_m(w, X, y, lam):
    """A different convention: this minimises ‖y − Xw‖²/2 + lam·‖w‖₁, and ours divides by 2M.

    Your lam acts M times too weakly. Carry the 1/M of the data term through the derivation.
    """
    return right.lasso_sweep(w, X, y, lam / len(y))


@mistake("lasso_sweep")
def threshold_of_plain_rss(w, X, y, lam):
    """A different convention: this minimises ‖y − Xw‖² + lam·‖w‖₁, and ours divides by 2M.

    Your lam acts 2M times too weakly. Only the data term is divided by 2M.
    """
    return right.lasso_sweep(w, X, y, lam / (2 * len(y)))


@mistake("lasso_sweep")
def threshold_halved(w, X, y, lam):
    """The threshold is half of what it should be.

    The 2 from differentiating the square has already cancelled the 2 in 2M.
    """
    return right.lasso_sweep(w, X, y, lam / 2)


@mistake("lasso_sweep")
def threshold_m_times_too_large(w, X, y, lam):
    """The threshold is M times too large.

    Work in sums over the rows or in means, but use the same on both sides of the threshold.
    """
    return right.lasso_sweep(w, X, y, lam * len(y))


@mistake("lasso_sweep")
def columns_assumed_standardized(w, X, y, lam):
    """The update does not allow for the length of its column.

    That works only where a column's mean square is 1. A longer column needs a smaller weight.
    """
    return _sweep(w, X, y, lambda x, r, v: right.soft_threshold(x @ (r + x * v) / len(y), lam))


@mistake("lasso_sweep")
def divided_by_column_length(w, X, y, lam):
    """The update divides by the length of its column, and not by the squared length.

    np.linalg.norm takes a square root. x @ x does not.
    """
    t = len(y) * lam
    return _sweep(
        w, X, y, lambda x, r, v: right.soft_threshold(x @ (r + x * v), t) / (x @ x) ** 0.5
    )


@mistake("lasso_sweep")
def least_squares_weight_thresholded(w, X, y, lam):
    """The column's least-squares weight is thresholded by lam itself.

    How far the penalty can move a weight depends on the length of its column. Threshold first, and
    divide afterwards.
    """
    return _sweep(w, X, y, lambda x, r, v: right.soft_threshold(v + x @ r / (x @ x), lam))


@mistake("lasso_sweep")
def own_part_left_in_the_fit(w, X, y, lam):
    """Each weight is fitted to a residual from which its own part has already been taken.

    A weight that was right would then be reset to 0. It must explain what the other features leave.
    """
    return _sweep(w, X, y, lambda x, r, v: right.soft_threshold(x @ r, len(y) * lam) / (x @ x))


@mistake("lasso_sweep")
def all_updated_from_old_weights(w, X, y, lam):
    """Every update uses the weights from before the sweep.

    Correlated features then all make the same correction, and can diverge. Each update must see
    those before it, so keep the residual up to date.
    """
    residual = y - X @ w
    t = len(y) * lam
    return _sweep(
        w, X, y, lambda x, r, v: right.soft_threshold(x @ (residual + x * v), t) / (x @ x)
    )


@mistake("lasso_sweep")
def other_features_ignored(w, X, y, lam):
    """Each weight is fitted to y itself, as if its feature were the only one.

    That works only for columns at right angles. Take away what the other features explain.
    """
    return _sweep(w, X, y, lambda x, r, v: right.soft_threshold(x @ y, len(y) * lam) / (x @ x))


@mistake("lasso_sweep")
def first_weight_free_in_sweep(w, X, y, lam):
    """A different convention: w[0] gets no penalty, and ours covers every weight.

    That suits an X whose first column is ones. Here there is no intercept.
    """
    first = right.lasso_sweep(w, X, y, 0)[0]
    return np.r_[first, right.lasso_sweep(w[1:], X[:, 1:], y - first * X[:, 0], lam)]


@mistake("lasso_sweep")
def zero_column_in_sweep(w, X, y, lam):
    """A column of zeros does not get the weight 0.

    Its squared length is 0, so it cannot be divided by. It explains nothing, and any weight on it
    only adds to the penalty.
    """
    return np.where(X.any(axis=0), right.lasso_sweep(w, X, y, lam), w)


@mistake("lasso_sweep")
def sweep_starts_from_zero(w, X, y, lam):
    """The sweep starts from zeros, and not from the w that it is given.

    Repeated sweeps then make no progress. Start from a copy of w.
    """
    return right.lasso_sweep(0 * w, X, y, lam)


@mistake("lasso_sweep")
def mean_divided_by_a_sum(w, X, y, lam):
    """Each update is M times too small.

    It thresholds a mean over the rows, and then divides by a sum. Use means for both, or sums for
    both.
    """
    m = len(y)
    return _sweep(w, X, y, lambda x, r, v: right.soft_threshold(x @ (r + x * v) / m, lam) / (x @ x))
