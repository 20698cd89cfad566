from mlex.quiz import answer_key

test_answers = answer_key(
    why_wide_data_is_ill_posed="d",
    smallest_eigenvalue_under_ridge=0.2,
    what_ridge_shrinks_most="b",
    why_a_biased_fit_can_win="a",
    longest_step_that_converges=0.5,
    prediction_under_a_huge_penalty=12.0,
    what_the_fused_lasso_assumes="c",
    fit_for_a_spread_signal="b",
)
