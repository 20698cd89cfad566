from mlex.quiz import answer_key

test_answers = answer_key(
    zscore_of_a_test_value=2.0,
    minmax_of_a_test_value=1.25,
    scaler_in_cross_validation="c",
    model_that_ignores_units="a",
    descent_slowdown_from_units=900.0,
    when_the_intercept_vanishes="d",
    outlier_among_zscores="b",
    column_of_tenths="c",
)
