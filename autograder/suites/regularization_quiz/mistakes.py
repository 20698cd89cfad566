from mlex.author import mistake


@mistake("why_wide_data_is_ill_posed")
def no_exact_fit():
    """More features make an exact fit easier, and not harder.

    With rank M, some weights fit any targets at all, even pure noise.
    """
    return "a"


@mistake("why_wide_data_is_ill_posed")
def rounding_blamed():
    """The trouble would remain in exact arithmetic.

    There are 50 equations in 2,000 unknowns. Count the directions in which w can move without
    changing Xw.
    """
    return "b"


@mistake("why_wide_data_is_ill_posed")
def local_minima_blamed():
    """The squared loss of a linear model is convex, so it has no poor local minima.

    Every minimum is as low as every other. Ask how wide the floor of the bowl is.
    """
    return "c"


@mistake("smallest_eigenvalue_under_ridge")
def eigenvalue_of_the_inverse():
    """That is 1/lam, the largest eigenvalue of the inverse.

    Ridge puts a floor under the eigenvalues of the matrix, and so a ceiling on those of its
    inverse.
    """
    return 5.0


@mistake("smallest_eigenvalue_under_ridge")
def eigenvalue_without_the_penalty():
    """That is the smallest eigenvalue of XᵀX alone.

    Adding lam·I moves every eigenvalue, which is why the system can then be solved.
    """
    return 0.0


@mistake("smallest_eigenvalue_under_ridge")
def lam_squared():
    """That is lam².

    The singular values of X are squared in XᵀX. lam is added afterwards.
    """
    return 0.04


@mistake("smallest_eigenvalue_under_ridge")
def lam_over_m():
    """That is the smallest curvature of the loss, which is divided by M.

    The question is about XᵀX + lam·I itself.
    """
    return 0.004


@mistake("what_ridge_shrinks_most")
def largest_weight_shrinks_most():
    """The share that is lost does not depend on the size of the weight.

    The penalty pulls harder on a large weight, but only in proportion. What differs is how firmly
    the data pull back.
    """
    return "a"


@mistake("what_ridge_shrinks_most")
def all_shrink_alike():
    """Dividing by 1 + lam is right only for a column of length 1.

    lam competes with each column's squared length, and these differ.
    """
    return "c"


@mistake("what_ridge_shrinks_most")
def ridge_taken_for_lasso():
    """Ridge never takes a weight all the way to 0.

    It multiplies each direction by a factor above 0. Subtracting until 0 is reached is what the
    lasso does.
    """
    return "d"


@mistake("why_a_biased_fit_can_win")
def noise_removed():
    """No model can lower the noise of a fresh target.

    That part of the error is the same for every fit. Only the other two parts can be traded.
    """
    return "b"


@mistake("why_a_biased_fit_can_win")
def closer_training_fit():
    """Ridge fits the training rows less closely than least squares does.

    Least squares has the lowest training error by definition. Part of what it fits is noise.
    """
    return "c"


@mistake("why_a_biased_fit_can_win")
def bias_cancels_variance():
    """Nothing cancels: the bias enters squared, and a variance is never negative.

    The expected error is a sum of three parts, so it falls only if one of them falls.
    """
    return "d"


@mistake("longest_step_that_converges")
def step_without_overshoot():
    """That step lands on the minimum at once, and longer ones still converge.

    A step may overshoot, as long as it ends nearer the minimum than it began.
    """
    return 0.25


@mistake("longest_step_that_converges")
def step_ignores_the_penalty():
    """That is the threshold with no penalty.

    The penalty makes the bowl steeper, which shortens the longest safe step.
    """
    return 0.667


@mistake("longest_step_that_converges")
def step_ignores_m():
    """That is the threshold for a loss that is not divided by M.

    The division makes the bowl M times as shallow.
    """
    return 0.1667


@mistake("longest_step_that_converges")
def step_from_decay_alone():
    """That only keeps the decay factor above −1.

    The data term multiplies the error too, and here it is the steeper of the two.
    """
    return 2.0


@mistake("longest_step_that_converges")
def step_from_positive_decay():
    """That only keeps the decay factor above 0.

    The data term multiplies the error too, and here it is the steeper of the two.
    """
    return 1.0


@mistake("longest_step_that_converges")
def step_with_undivided_penalty():
    """That divides the data term by M, but not the penalty.

    In our loss, the division covers both.
    """
    return 0.3333


@mistake("prediction_under_a_huge_penalty")
def intercept_shrunk_too():
    """That would need the intercept to be penalised too.

    The slope goes to 0, but the intercept is still free to fit the data.
    """
    return 0.0


@mistake("prediction_under_a_huge_penalty")
def least_squares_prediction():
    """That is the prediction with no penalty.

    A huge lam does not make the loss ignore w. It makes the penalty decide w.
    """
    return 19.5


@mistake("prediction_under_a_huge_penalty")
def least_squares_intercept():
    """That is the intercept of the fit with no penalty.

    The intercept is not penalised, but it does move, to make up for the slope that is lost.
    """
    return 9.5


@mistake("prediction_under_a_huge_penalty")
def median_for_mean():
    """That is the median of y, the best constant under the absolute loss.

    Ridge uses the squared loss.
    """
    return 11.0


@mistake("what_the_fused_lasso_assumes")
def group_lasso_described():
    """That is the belief of the group lasso.

    It prices the length of each group's weights. The fused lasso knows neighbours, and not groups.
    """
    return "a"


@mistake("what_the_fused_lasso_assumes")
def graphnet_described():
    """That is the belief of GraphNet, which squares the differences.

    A square makes one jump dearer than many small changes. An absolute value does not, and sets
    many differences to exactly 0.
    """
    return "b"


@mistake("what_the_fused_lasso_assumes")
def lasso_described():
    """That is the belief of the plain lasso.

    It prices the weights themselves, so shuffling the features would change nothing. Here it is
    differences that are priced.
    """
    return "d"


@mistake("fit_for_a_spread_signal")
def tuning_trusted_to_spread():
    """Tuning lam changes how many voxels the lasso keeps, but the map stays sparse.

    Where its solution is unique, the lasso keeps at most M features: here, 60.
    """
    return "a"


@mistake("fit_for_a_spread_signal")
def tiny_lam_trusted_to_spread():
    """Even with a tiny lam, the lasso keeps no more voxels than there are images.

    That holds wherever its solution is unique. Sixty voxels are enough to fit 60 rows exactly.
    """
    return "c"


@mistake("fit_for_a_spread_signal")
def screening_trusted_to_spread():
    """That gives a weight of 0 to all but 20 voxels.

    It assumes a sparse signal, and throws away the many weak voxels whose noise would average out.
    """
    return "d"
