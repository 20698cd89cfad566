from mlex.quiz import well_formed

test_form = well_formed(
    which_is_a_hyperparameter="abcd",
    best_of_many_cv_scores="abcd",
    fits_in_nested_cv=float,
    worst_leak_in_a_brain_study="abcd",
    scheme_for_sixty_rows="abcd",
    loo_residual_from_leverage=float,
    model_to_use_after_nested_cv="abcd",
    why_validate_at_another_site="abcd",
)
