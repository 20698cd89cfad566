from mlex.quiz import well_formed

test_form = well_formed(
    why_wide_data_is_ill_posed="abcd",
    smallest_eigenvalue_under_ridge=float,
    what_ridge_shrinks_most="abcd",
    why_a_biased_fit_can_win="abcd",
    longest_step_that_converges=float,
    prediction_under_a_huge_penalty=float,
    what_the_fused_lasso_assumes="abcd",
    fit_for_a_spread_signal="abcd",
)
