import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _sweep(w, X, y, update):
    """`update(x, r, w_j)` gets a column, the residual of the whole fit, and the weight so far."""
    w = w.astype(float)
    for j, x in enumerate(X.T):
        w[j] = update(x, y - X @ w, w[j]) if x.any() else 0
    return w


def _sweeps(w, X, y, lam, count):
    for _ in range(count):
        w = right.lasso_sweep(w, X, y, lam)
    return w


def _fits(X, y, lams):
    return lams, np.array([right.lasso_fit(X, y, lam) for lam in lams])


@mistake("soft_threshold")
def hard_threshold(z, t):
    """Small values become 0, but large ones are left as they are.

    That is a hard threshold. The penalty pulls on every value, so the survivors shrink too.
    """
    return np.where(np.abs(z) > t, z, 0.0)


@mistake("soft_threshold")
def sign_not_restored(z, t):
    """Negative values come out positive.

    The size is right. Shrinking moves a value towards 0, and leaves it on its own side.
    """
    return np.maximum(np.abs(z) - t, 0)


@mistake("soft_threshold")
def negative_values_zeroed(z, t):
    """Every negative value becomes 0.

    The penalty treats both signs alike, so a value far below 0 survives as one far above it does.
    """
    return np.maximum(z - t, 0)


@mistake("soft_threshold")
def shrunk_past_zero(z, t):
    """Small values are pushed through 0 and out on the other side.

    Beyond 0 the penalty pulls the other way, so a value that reaches 0 stays there.
    """
    return z - t * np.sign(z)


@mistake("soft_threshold")
def negative_values_pushed_out(z, t):
    """Negative values move away from 0, and not towards it.

    The slope of |v| is −1 where v is negative, so the shift changes its sign there.
    """
    return np.where(np.abs(z) > t, z - t, 0.0)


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


@mistake("lasso_fit")
def one_sweep_only(X, y, lam):
    """These are the weights after one sweep.

    Later updates change what is best for earlier weights, so sweep until nothing moves. If you do
    loop, check that the old weights and the new are not the same array.
    """
    return _sweeps(np.zeros(X.shape[1]), X, y, lam, 1)


@mistake("lasso_fit")
def lasso_stopped_early(X, y, lam):
    """The search stops before it reaches the minimum.

    Correlated columns make progress slow, so a small move does not mean that the end is near. Allow
    more sweeps, and stop only when no weight moves by more than 1e-8.
    """
    return _sweeps(np.zeros(X.shape[1]), X, y, lam, 20)


@mistake("lasso_fit")
def least_squares_then_threshold(X, y, lam):
    """These are the least-squares weights, soft-thresholded once.

    That is the lasso only when XᵀX/M is the identity. Otherwise, shrinking one weight changes what
    is best for the rest.
    """
    return right.soft_threshold(np.linalg.lstsq(X, y, rcond=None)[0], lam)


@mistake("lasso_fit")
def lasso_on_centred_data(X, y, lam):
    """A different convention: this centres X and y, which fits an intercept, and ours has none.

    scikit-learn does so by default. Here, use the data as it comes.
    """
    return right.lasso_fit(X - X.mean(axis=0), y - y.mean(), lam)


@mistake("lasso_lam_max")
def negative_pull_overlooked(X, y):
    """Only features that want a positive weight are considered.

    A weight can leave 0 in either direction. Take absolute values first, and then the largest.
    """
    return (X.T @ y).max() / len(y)


@mistake("lasso_lam_max")
def absolute_value_of_the_largest(X, y):
    """The absolute value was taken after the maximum.

    By then a strongly negative feature has been passed over. Take absolute values first.
    """
    return abs((X.T @ y).max()) / len(y)


@mistake("lasso_lam_max")
def lam_max_ignores_m(X, y):
    """A different convention: this lam_max suits ‖y − Xw‖²/2, and our data term divides by 2M.

    Repeating every row leaves our loss as it is, so it must leave lam_max as it is too.
    """
    return np.abs(X.T @ y).max()


@mistake("lasso_lam_max")
def largest_single_weight(X, y):
    """This is the largest least-squares weight that one feature gets by itself.

    The column's squared length sets how large a weight becomes, but not whether it leaves 0.
    """
    return np.abs(X.T @ y / (X**2).sum(axis=0)).max()


@mistake("lasso_path")
def evenly_spaced_lams(X, y, n_lams, ratio):
    """The values of lam fall by equal steps, and not by equal ratios.

    Most weights enter at small values, which an even grid skips over. Use a log scale.
    """
    return _fits(X, y, right.lasso_lam_max(X, y) * np.linspace(1, ratio, n_lams))


@mistake("lasso_path")
def ratio_applied_at_every_step(X, y, n_lams, ratio):
    """Each lam is ratio times the one before it.

    ratio spans the whole path: it is the last lam divided by the first.
    """
    return _fits(X, y, right.lasso_lam_max(X, y) * ratio ** np.arange(n_lams))


@mistake("lasso_path")
def last_lam_not_reached(X, y, n_lams, ratio):
    """The grid stops one step short of ratio·lam_max.

    Between n_lams values there are only n_lams − 1 steps.
    """
    return _fits(X, y, right.lasso_lam_max(X, y) * ratio ** (np.arange(n_lams) / n_lams))


@mistake("lasso_path")
def one_sweep_for_each_lam(X, y, n_lams, ratio):
    """Each row of W is one sweep on from the row before it.

    The previous fit is a good start, but each lam still needs sweeps until nothing moves.
    """
    lams, w = right.lasso_lam_max(X, y) * np.geomspace(1, ratio, n_lams), np.zeros(X.shape[1])
    return lams, np.array([w := right.lasso_sweep(w, X, y, lam) for lam in lams])


@mistake("lasso_path")
def every_row_is_the_last_fit(X, y, n_lams, ratio):
    """Every row of W is the fit at the smallest lam.

    That happens when a list holds one array many times, and the array is changed in place. Store a
    copy of each fit.
    """
    lams, W = right.lasso_path(X, y, n_lams, ratio)
    return lams, np.tile(W[-1], (n_lams, 1))


@mistake("lasso_path")
def path_stopped_early(X, y, n_lams, ratio):
    """On correlated columns, the fits stop before they reach the minimum.

    Each row must be as accurate as lasso_fit. Sweep until no weight moves by more than 1e-8.
    """
    lams = right.lasso_lam_max(X, y) * np.geomspace(1, ratio, n_lams)
    return lams, np.array([_sweeps(np.zeros(X.shape[1]), X, y, lam, 30) for lam in lams])
