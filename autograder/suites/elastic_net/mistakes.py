import numpy as np

from mlex.author import mistake, model_answer, terms

right = model_answer(__file__)


def _soft(z, t):
    return z - np.clip(z, -t, t)


def _sweeps(X, y, lam1, lam2, count, add_back=1):
    w = np.zeros(X.shape[1])
    for _ in range(count):
        for j, x in enumerate(X.T):
            w[j] = right.elastic_net_weight(x, y - X @ w + add_back * x * w[j], lam1, lam2)
    return w


@terms("elastic_net_loss")
def loss_terms(w, X, y, lam1, lam2):
    return {
        "the data term": right.elastic_net_loss(w, X, y, 0, 0),
        "the absolute penalty": lam1 * np.abs(w).sum(),
        "the squared penalty": lam2 * (w @ w) / 2,
    }


@mistake("elastic_net_loss")
def weights_summed_with_signs(w, X, y, lam1, lam2):
    """The lam1 term sums the weights with their signs.

    A negative weight would then earn a reward. Take the absolute value of each, and then sum.
    """
    return right.elastic_net_loss(w, X, y, 0, lam2) + lam1 * w.sum()


@mistake("elastic_net_loss")
def length_for_absolute_sum(w, X, y, lam1, lam2):
    """The lam1 term uses the Euclidean length of w, and not the sum of its absolute values.

    np.linalg.norm gives the Euclidean length unless it is told otherwise.
    """
    return right.elastic_net_loss(w, X, y, 0, lam2) + lam1 * np.linalg.norm(w)


@mistake("elastic_net_loss")
def length_not_squared(w, X, y, lam1, lam2):
    """The lam2 term uses the length of w, and not its square.

    np.linalg.norm takes a square root. ‖w‖² is the plain sum of squares.
    """
    return right.elastic_net_loss(w, X, y, lam1, 0) + lam2 * np.linalg.norm(w) / 2


@mistake("elastic_net_loss")
def penalties_inside_the_fraction(w, X, y, lam1, lam2):
    """A different convention: the whole sum is divided by 2M, and ours divides only the data term.

    That is how `ridge` is written. Here the penalties stand outside the fraction.
    """
    return right.elastic_net_loss(w, X, y, lam1 / (2 * len(y)), lam2 / len(y))


@mistake("elastic_net_weight")
def sums_mixed_with_means(x, y, lam1, lam2):
    """A different convention: this suits a data term of ‖y − Xw‖²/2, and ours divides by 2M.

    Both penalties act M times too weakly. Carry the 1/M through the derivation.
    """
    return right.elastic_net_weight(x, y, lam1 / len(y), lam2 / len(y))


@mistake("elastic_net_weight")
def lam2_beside_a_sum(x, y, lam1, lam2):
    """lam2 acts M times too weakly, though lam1 is right.

    If you multiply the condition through by M, both penalties get that factor.
    """
    return right.elastic_net_weight(x, y, lam1, lam2 / len(y))


@mistake("elastic_net_weight")
def lam2_doubled(x, y, lam1, lam2):
    """A different convention: this suits a penalty of lam2·‖w‖², and ours is half of that.

    The half cancels the 2 that comes from differentiating the square.
    """
    return right.elastic_net_weight(x, y, lam1, 2 * lam2)


@mistake("elastic_net_weight")
def column_assumed_standardized(x, y, lam1, lam2):
    """The weight is right only for a column whose mean square is 1.

    Many books standardize first, and so write a 1. Keep the column's own size in the derivation.
    """
    return _soft(x @ y / len(y), lam1) / (1 + lam2)


@mistake("elastic_net_weight")
def lasso_weight_shrunk(x, y, lam1, lam2):
    """This is the lasso's weight divided by 1 + lam2.

    That is right only for a column whose mean square is 1. lam2 adds to the curvature of the data
    term, and does not multiply it.
    """
    return right.elastic_net_weight(x, y, lam1, 0) / (1 + lam2)


@mistake("elastic_net_weight")
def ridge_weight_thresholded(x, y, lam1, lam2):
    """The weight is divided first, and then thresholded by lam1 itself.

    lam1 competes with the slope of the data term at 0, and not with the size of the weight.
    """
    return _soft(right.elastic_net_weight(x, y, 0, lam2), lam1)


@mistake("elastic_net_weight")
def weight_never_negative(x, y, lam1, lam2):
    """A weight that should be negative becomes 0.

    The threshold has two sides. Work through w < 0 as well as w > 0.
    """
    return max(right.elastic_net_weight(x, y, lam1, lam2), 0.0)


@mistake("elastic_net_weight")
def weight_pushed_through_zero(x, y, lam1, lam2):
    """A weight that should be 0 is pushed out on the other side.

    When neither w > 0 nor w < 0 holds its own minimum, the minimum is at the corner.
    """
    pull = x @ y / len(y)
    return (pull - lam1 * np.sign(pull)) / (x @ x / len(y) + lam2)


@mistake("elastic_net_weight")
def curvature_not_averaged(x, y, lam1, lam2):
    """The divisor sums x² over the rows, where the rest of the formula takes means.

    The data term is divided by M, so both x·y and x·x are.
    """
    return _soft(x @ y / len(y), lam1) / (x @ x + lam2)


@mistake("elastic_net_weight")
def weight_loses_its_sign(x, y, lam1, lam2):
    """A weight that should be negative comes out positive.

    The size is right. Shrinking leaves a weight on its own side of 0.
    """
    return abs(right.elastic_net_weight(x, y, lam1, lam2))


@mistake("elastic_net_weight")
def lam1_beside_a_sum(x, y, lam1, lam2):
    """lam1 acts M times too weakly, though lam2 is right.

    If you multiply the condition through by M, both penalties get that factor.
    """
    return right.elastic_net_weight(x, y, lam1 / len(y), lam2)


@mistake("elastic_net_fit")
def elastic_net_after_one_sweep(X, y, lam1, lam2):
    """These are the weights after one sweep.

    Sharing takes many sweeps, since the first column starts by taking all that it can. If you do
    loop, check that the old weights are a copy, and not the same array as the new.
    """
    return _sweeps(X, y, lam1, lam2, 1)


@mistake("elastic_net_fit")
def elastic_net_stopped_early(X, y, lam1, lam2):
    """The search stops before it reaches the minimum.

    Weight passes slowly between correlated columns. Allow more sweeps, and stop only when no weight
    moves by more than 1e-8.
    """
    return _sweeps(X, y, lam1, lam2, 25)


@mistake("elastic_net_fit")
def each_feature_fitted_alone(X, y, lam1, lam2):
    """Each weight is fitted to y itself, as if its feature were the only one.

    Correlated features then explain the same thing twice. Fit each to what the others leave.
    """
    return np.array([right.elastic_net_weight(x, y, lam1, lam2) for x in X.T])


@mistake("elastic_net_fit")
def own_part_not_added_back(X, y, lam1, lam2):
    """Each weight is fitted to a residual from which its own part has already been taken.

    A weight that was right would then be reset. It must explain what the other features leave.
    """
    return _sweeps(X, y, lam1, lam2, 1000, add_back=0)


@mistake("elastic_net_fit")
def elastic_net_rescaled(X, y, lam1, lam2):
    """A different convention: these weights are multiplied by 1 + lam2, and ours simply minimise L.

    Zou and Hastie's paper rescales them to undo some of the shrinkage. Most software does not.
    """
    return (1 + lam2) * right.elastic_net_fit(X, y, lam1, lam2)


@mistake("weight_per_copy")
def total_of_the_copies(x, y, copies, lam1, lam2):
    """This is the total weight of all the copies.

    Each copy gets an equal part of it.
    """
    return copies * right.weight_per_copy(x, y, copies, lam1, lam2)


@mistake("weight_per_copy")
def one_weight_split_evenly(x, y, copies, lam1, lam2):
    """The weight of a single column was split evenly between the copies.

    The split is even, but the total grows: several small weights cost less in squares than one
    large one does.
    """
    return right.elastic_net_weight(x, y, lam1, lam2) / copies


@mistake("weight_per_copy")
def penalty_paid_by_one_copy(x, y, copies, lam1, lam2):
    """The fit counts every copy, but the penalties are paid only once.

    Each copy has a weight of its own, and each weight pays both penalties.
    """
    return right.elastic_net_weight(copies * x, y, lam1, lam2)


@mistake("weight_per_copy")
def copies_multiply_lam2(x, y, copies, lam1, lam2):
    """The number of copies multiplies lam2, and not the column's mean square.

    Every term of L grows with the copies, but one grows as their square. Write them all out.
    """
    return right.elastic_net_weight(x, y, lam1, copies * lam2)


@mistake("weight_per_copy")
def split_makes_squares_dearer(x, y, copies, lam1, lam2):
    """The total weight is found with lam2 multiplied by the number of copies.

    Splitting a total makes its squares cheaper, and not dearer. Compare 2² with 1² + 1².
    """
    return right.elastic_net_weight(x, y, lam1, copies * lam2) / copies


@mistake("weight_per_copy")
def copies_multiply_lam1(x, y, copies, lam1, lam2):
    """The threshold is multiplied by the number of copies.

    However a total is split between copies of one sign, their absolute values add up to the same.
    """
    return right.weight_per_copy(x, y, copies, copies * lam1, lam2)


@mistake("weights_from_residual")
def residual_taken_for_the_target(X, residual, lam1, lam2):
    """Each column was fitted to the residual, as if that were a target.

    This residual already has every feature's part taken out. In the derivative of L, the only term
    left that holds w[j] itself comes from the penalty.
    """
    return np.array([right.elastic_net_weight(x, residual, lam1, lam2) for x in X.T])


@mistake("weights_from_residual")
def residual_products_not_averaged(X, residual, lam1, lam2):
    """The products of columns and residual are summed over the rows, and not averaged.

    The data term is divided by 2M, so its derivative is divided by M.
    """
    return right.weights_from_residual(X, len(X) * residual, lam1, lam2)


@mistake("weights_from_residual")
def no_weight_rests_at_zero(X, residual, lam1, lam2):
    """Weights that should be 0 come out with the sign opposite to their column's pull.

    The derivative is 0 only where a weight is not. At the corner, the penalty can hold back any
    pull up to lam1.
    """
    pull = X.T @ residual / len(X)
    return (pull - lam1 * np.sign(pull)) / lam2


@mistake("weights_from_residual")
def divided_by_one_plus_lam2(X, residual, lam1, lam2):
    """The divisor has a 1 in it, as in the update for a standardized column.

    That 1 comes from the data term, whose whole derivative is already in the residual here.
    """
    return right.weights_from_residual(X, residual, lam1, 1 + lam2)
