from mlex.quiz import answer_key

test_answers = answer_key(
    raising_the_degree="c",
    rows_per_weight=4.5,
    gap_at_a_new_hospital="a",
    expected_error_at_a_point=14.917,
    bias_together_with_variance="d",
    far_more_features_than_rows="b",
    when_every_target_is_fitted="d",
    training_error_that_jumps="b",
)
