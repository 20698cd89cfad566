from mlex.author import mistake


@mistake("raising_the_degree")
def test_error_never_rises():
    """The test error can rise.

    The fit never sees the test rows. An extra weight that follows the noise makes them worse.
    """
    return "a"


@mistake("raising_the_degree")
def weights_never_shrink():
    """The largest weight can fall.

    It tends to grow, but every weight is fitted anew, and a new power can take over another's work.
    """
    return "b"


@mistake("raising_the_degree")
def gap_always_grows():
    """The gap can shrink.

    It grows on average. On one data set, a power that the curve needed may help the test rows more
    than the training rows.
    """
    return "d"


@mistake("rows_per_weight")
def features_counted_as_weights():
    """This counts the features, and not the weights.

    Every term has a weight of its own, and each of those must be learned.
    """
    return 45 / 3


@mistake("rows_per_weight")
def cross_terms_forgotten():
    """This leaves out the products of two different features.

    x₁x₃ has total degree 2, just as x₂² has.
    """
    return 45 / 7


@mistake("rows_per_weight")
def constant_forgotten():
    """This counts one weight too few.

    The constant term is fitted too.
    """
    return 45 / 9


@mistake("rows_per_weight")
def cross_terms_counted_twice():
    """This counts each product of two features twice.

    x₁x₃ and x₃x₁ are the same column.
    """
    return 45 / 13


@mistake("rows_per_weight")
def weights_per_row():
    """This is weights per row, and not rows per weight.

    Divide the other way round.
    """
    return 10 / 45


@mistake("rows_per_weight")
def weights_returned():
    """This is the number of weights.

    The question asks how many rows there are for each.
    """
    return 10


@mistake("gap_at_a_new_hospital")
def more_of_the_same_rows():
    """More rows of the same kind close only the gap from 1.0 to 1.1.

    That part comes from fitting one sample's noise. The rest arises because the second hospital's
    rows are of another kind.
    """
    return "b"


@mistake("gap_at_a_new_hospital")
def shift_taken_for_variance():
    """There is little variance to remove.

    Variance would show on held-out rows from the first hospital, and those are nearly as good as
    the training rows.
    """
    return "c"


@mistake("gap_at_a_new_hospital")
def shift_taken_for_bias():
    """A higher degree only follows the first hospital's rows more closely.

    No model can learn from them how the second hospital differs.
    """
    return "d"


@mistake("expected_error_at_a_point")
def noise_left_out():
    """This is the error against the true function, without the noise.

    A fresh target is noisy, so even the true function would miss it.
    """
    return 4 + 26 / 3


@mistake("expected_error_at_a_point")
def noise_sd_not_squared():
    """The SD of the noise was added as it is.

    A squared error is in squared units, and so is each of its parts.
    """
    return 4 + 26 / 3 + 1.5


@mistake("expected_error_at_a_point")
def variance_left_out():
    """This is the error of the three models' mean prediction.

    A single model also scatters around that mean.
    """
    return 4 + 1.5**2


@mistake("expected_error_at_a_point")
def bias_not_squared():
    """The bias was added without being squared.

    A squared error is in squared units, and so is each of its parts.
    """
    return 2 + 26 / 3 + 1.5**2


@mistake("expected_error_at_a_point")
def bias_left_out():
    """This leaves out the bias.

    The three predictions are not centred on the true value.
    """
    return 26 / 3 + 1.5**2


@mistake("expected_error_at_a_point")
def sample_variance():
    """A different convention: this variance divides by 2 (ddof 1), and ours by 3.

    You pick among exactly these three models, so nothing is being estimated.
    """
    return 4 + 13 + 1.5**2


@mistake("bias_together_with_variance")
def trade_off_taken_as_law():
    """The trade-off is a tendency along one dial, such as the degree, and not a law.

    A useless feature adds variance and removes no bias. More data removes variance and adds no
    bias.
    """
    return "a"


@mistake("bias_together_with_variance")
def sum_taken_as_fixed():
    """Their sum is not fixed.

    The noise is a third part of the error. If the sum were fixed, all models would be equally good.
    """
    return "b"


@mistake("bias_together_with_variance")
def noise_taken_as_obstacle():
    """Noise does not stand in the way.

    It raises the variance, and leaves a model's wrong shape just as wrong.
    """
    return "c"


@mistake("far_more_features_than_rows")
def no_exact_fit():
    """The training error does reach zero.

    At rank 50, the columns can combine into any 50 targets, even pure noise.
    """
    return "a"


@mistake("far_more_features_than_rows")
def local_minima():
    """A squared loss on a linear model has no separate local minima.

    It is convex, whatever the shape of X. Think about how wide its floor is.
    """
    return "c"


@mistake("far_more_features_than_rows")
def one_hidden_solution():
    """The trouble would remain in exact arithmetic.

    Fifty equations cannot pin down 20,000 unknowns.
    """
    return "d"


@mistake("when_every_target_is_fitted")
def enough_columns():
    """N ≥ M is needed, but is not enough.

    Two equal rows get the same prediction however many columns there are, and their targets may
    differ.
    """
    return "a"


@mistake("when_every_target_is_fitted")
def independent_columns():
    """Independent columns make a solution unique, if there is one.

    A line's two columns are independent, and it still misses most sets of three points.
    """
    return "b"


@mistake("when_every_target_is_fitted")
def distinct_rows():
    """Rows that differ can still depend on each other.

    If one row is twice another, its prediction is twice the other's, whatever its target is.
    """
    return "c"


@mistake("training_error_that_jumps")
def jump_taken_for_overfitting():
    """Overfitting lowers the training error.

    It is the test error that it raises. True least squares could keep the fit of degree 10, with a
    last weight of 0.
    """
    return "a"


@mistake("training_error_that_jumps")
def too_few_rows():
    """Thirty different x are enough for twelve weights.

    And with too few rows, the training error would be zero, and not large.
    """
    return "c"


@mistake("training_error_that_jumps")
def useless_term():
    """A useless term cannot raise the true minimum of the training error.

    Least squares is free to give it weight 0.
    """
    return "d"
