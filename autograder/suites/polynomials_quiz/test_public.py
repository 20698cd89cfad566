from mlex.quiz import well_formed

test_form = well_formed(
    raising_the_degree="abcd",
    rows_per_weight=float,
    gap_at_a_new_hospital="abcd",
    expected_error_at_a_point=float,
    bias_together_with_variance="abcd",
    far_more_features_than_rows="abcd",
    when_every_target_is_fitted="abcd",
    training_error_that_jumps="abcd",
)
