from mlex.author import mistake


@mistake("zscore_of_a_test_value")
def z_from_test_statistics():
    """That uses the mean and SD of the test values.

    A scaler is learned from the training rows, and test rows only pass through it.
    """
    return -1.0


@mistake("zscore_of_a_test_value")
def z_from_pooled_statistics():
    """That uses the mean and SD of all six values.

    The test rows stand for the future, so they may not help to set the scale.
    """
    return 0.577


@mistake("zscore_of_a_test_value")
def z_from_sample_sd():
    """A different convention: that SD divides by M − 1, and ours by M.

    The population SD is the root of the mean squared distance from the mean.
    """
    return 1.732


@mistake("zscore_of_a_test_value")
def z_from_variance():
    """That divides by the variance.

    A z-score divides by the SD, which has the units of the feature.
    """
    return 0.6667


@mistake("minmax_of_a_test_value")
def minmax_kept_in_range():
    """That clips the value, or lets it set the maximum.

    The range comes from the training rows, and a test value may fall outside it.
    """
    return 1.0


@mistake("minmax_of_a_test_value")
def minmax_over_the_maximum():
    """That divides by the maximum, and not by the span.

    The largest training value must become 1 after the minimum is taken away.
    """
    return 0.8333


@mistake("minmax_of_a_test_value")
def minmax_without_shift():
    """That divides by the span without subtracting the minimum.

    The smallest training value must become 0.
    """
    return 1.75


@mistake("scaler_in_cross_validation")
def cv_scaler_from_all_rows():
    """Then every test row has helped to scale the rows that its model is trained on.

    The scaler is part of the model, and no part of the model may see the test rows.
    """
    return "a"


@mistake("scaler_in_cross_validation")
def cv_scaler_from_test_rows():
    """Then a z-score means one thing in training and another in testing.

    Any real shift is erased, and a single test row could not be scaled at all.
    """
    return "b"


@mistake("scaler_in_cross_validation")
def cv_scaler_from_first_fold():
    """The first fold's training rows are the other folds' test rows.

    That is honest for one fold, and leaks in the other four.
    """
    return "d"


@mistake("model_that_ignores_units")
def ridge_thought_free_of_units():
    """Ridge depends on the units.

    The feature now needs a weight 1,000 times smaller, so the penalty hardly holds it back.
    """
    return "b"


@mistake("model_that_ignores_units")
def neighbours_thought_free_of_units():
    """Distances depend on the units.

    That feature's squared differences grow a million times, and drown the others.
    """
    return "c"


@mistake("model_that_ignores_units")
def descent_thought_free_of_units():
    """The path of gradient descent depends on the units.

    The loss becomes far steeper along one weight, so the old step size may even diverge.
    """
    return "d"


@mistake("descent_slowdown_from_units")
def ratio_of_sds():
    """That is the ratio of the SDs.

    XᵀX holds sums of squares, so its eigenvalues are in squared units.
    """
    return 30.0


@mistake("descent_slowdown_from_units")
def ratio_after_scaling():
    """That is the ratio after z-scoring.

    These features are still in their own units. Write down the diagonal of XᵀX.
    """
    return 1.0


@mistake("descent_slowdown_from_units")
def smallest_over_largest():
    """That is the smallest eigenvalue divided by the largest.

    The ratio that is asked for is never below 1.
    """
    return 0.001111


@mistake("when_the_intercept_vanishes")
def intercept_with_raw_target():
    """With only X centred, w0 is the mean of y.

    The fit passes through the means, and the mean of y has not moved.
    """
    return "a"


@mistake("when_the_intercept_vanishes")
def intercept_after_minmax():
    """Min-max moves the minima to 0, and not the means.

    A fit passes through the means. It need not pass through the minima.
    """
    return "b"


@mistake("when_the_intercept_vanishes")
def intercept_with_squares():
    """The square of a z-score has mean 1, and not 0.

    The new columns are not centred, so w0 must make up for what they add on average.
    """
    return "c"


@mistake("outlier_among_zscores")
def zscores_thought_bounded():
    """Z-scores are not confined to a few units.

    Scaling keeps the shape of a column. Among M values, one can lie up to √(M − 1) SDs from the
    mean.
    """
    return "a"


@mistake("outlier_among_zscores")
def zscores_thought_robust():
    """The mean and the SD both follow an outlier.

    Its distance is squared, so one such value sets the SD almost alone.
    """
    return "c"


@mistake("outlier_among_zscores")
def zscores_thought_normal():
    """Z-scoring does not make values normal.

    It shifts and stretches the axis, and the histogram keeps its shape.
    """
    return "d"


@mistake("column_of_tenths")
def tenths_thought_caught():
    """The test `std == 0` is false here.

    1e-17 is tiny, but it is not 0. Compare the values themselves to find a constant column.
    """
    return "a"


@mistake("column_of_tenths")
def tenths_thought_infinite():
    """Nothing is divided by zero.

    The computed SD is not 0, so the result is finite and NumPy gives no warning.
    """
    return "b"


@mistake("column_of_tenths")
def tenths_thought_zero():
    """Only a value that equals the training mean becomes 0.

    This one lies 0.1 above it, and that difference is then divided.
    """
    return "d"
