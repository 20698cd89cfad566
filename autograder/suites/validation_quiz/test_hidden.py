from mlex.quiz import answer_key

test_answers = answer_key(
    which_is_a_hyperparameter="c",
    best_of_many_cv_scores="a",
    fits_in_nested_cv=125,
    worst_leak_in_a_brain_study="d",
    scheme_for_sixty_rows="b",
    loo_residual_from_leverage=2.4,
    model_to_use_after_nested_cv="c",
    why_validate_at_another_site="b",
)
