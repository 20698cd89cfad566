from mlex.author import mistake


@mistake("which_is_a_hyperparameter")
def intercept_as_hyperparameter():
    """The intercept is a parameter.

    The fit finds it from the training rows, along with the other weights.
    """
    return "a"


@mistake("which_is_a_hyperparameter")
def weight_as_hyperparameter():
    """Every weight is a parameter.

    Least squares finds them all. A hyper-parameter is something that it has to be told.
    """
    return "b"


@mistake("which_is_a_hyperparameter")
def score_as_hyperparameter():
    """The validation MSE is a measurement, and not a setting.

    It is what you compare in order to choose a hyper-parameter.
    """
    return "d"


@mistake("best_of_many_cv_scores")
def each_score_fair_so_best_is_fair():
    """Each score is fair by itself, but the lowest of 200 is not.

    Every score holds some luck, and taking the minimum selects for it.
    """
    return "b"


@mistake("best_of_many_cv_scores")
def shuffling_cures_selection():
    """Shuffling guards against sorted data, and not against choosing.

    The rows that picked the winner are still the rows that score it.
    """
    return "c"


@mistake("best_of_many_cv_scores")
def new_folds_taken_for_new_rows():
    """New folds are not new rows.

    The winner suits the accidents of this sample, and a reshuffle keeps the sample.
    """
    return "d"


@mistake("fits_in_nested_cv")
def refits_forgotten():
    """That counts the inner fits only.

    Each outer fold also refits its winner.
    """
    return 120


@mistake("fits_in_nested_cv")
def one_refit_in_all():
    """That allows one refit in all.

    Each outer fold has a winner of its own to refit.
    """
    return 121


@mistake("fits_in_nested_cv")
def every_candidate_refitted():
    """That refits every candidate in each outer fold.

    Only the winner meets the test rows.
    """
    return 150


@mistake("fits_in_nested_cv")
def tuned_only_once():
    """That runs the inner loop once.

    It runs afresh in every outer fold.
    """
    return 29


@mistake("fits_in_nested_cv")
def one_outer_fold_counted():
    """That is the cost of one outer fold, or of one candidate with its refits.

    Every candidate meets every inner fold of every outer fold.
    """
    return 25


@mistake("fits_in_nested_cv")
def final_model_counted():
    """That is one fit more than nested cross-validation makes.

    A final model for real use is a separate step.
    """
    return 126


@mistake("worst_leak_in_a_brain_study")
def scaling_ranked_worst():
    """That is a leak, but a small one here.

    It uses no labels, and a mean over 4,000 scans hardly moves when one fold is left out.
    """
    return "a"


@mistake("worst_leak_in_a_brain_study")
def tuning_ranked_worst():
    """That is a leak, but choosing between two gains little.

    The optimism grows with the number of candidates. Another slip lets the model look up the
    answer.
    """
    return "b"


@mistake("worst_leak_in_a_brain_study")
def no_strata_ranked_worst():
    """That is not a leak.

    Folds without strata give a noisier score, and if anything a lower one.
    """
    return "c"


@mistake("scheme_for_sixty_rows")
def holdout_on_few_rows():
    """That is honest, but far too noisy.

    Twelve rows would make the choice, and twelve would give the score. Fits are cheap, so every row
    can be tested.
    """
    return "a"


@mistake("scheme_for_sixty_rows")
def loo_taken_for_nested():
    """The rows that choose the penalty would also give its score.

    The lowest of several errors is too low, however small the folds are.
    """
    return "c"


@mistake("scheme_for_sixty_rows")
def tuned_on_training_error():
    """Training error always prefers the weakest penalty.

    It also says nothing about new rows.
    """
    return "d"


@mistake("loo_residual_from_leverage")
def residual_unchanged():
    """That is the ordinary residual.

    The row pulled the fit towards itself. Without it, the fit misses by more.
    """
    return 0.6


@mistake("loo_residual_from_leverage")
def divided_by_the_leverage():
    """That divides by the leverage itself.

    A row with no leverage does not move the fit, so its residual should stay as it is.
    """
    return 0.8


@mistake("loo_residual_from_leverage")
def residual_shrunk():
    """That multiplies by one minus the leverage.

    A row that is left out is missed by more, never by less.
    """
    return 0.15


@mistake("loo_residual_from_leverage")
def multiplied_by_the_leverage():
    """That multiplies by the leverage.

    A row that is left out is missed by more, never by less.
    """
    return 0.45


@mistake("loo_residual_from_leverage")
def residual_squared():
    """That is the squared error. The question asks for the residual."""
    return 5.76


@mistake("model_to_use_after_nested_cv")
def luckiest_fold_kept():
    """That chooses by the test rows.

    The lowest test error mostly marks the easiest fold, and that model has seen only four fifths of
    the data.
    """
    return "a"


@mistake("model_to_use_after_nested_cv")
def disagreement_taken_for_a_leak():
    """Folds often disagree, with no leak at all.

    Several candidates may be about as good. The score belongs to the procedure, and not to one
    penalty.
    """
    return "b"


@mistake("model_to_use_after_nested_cv")
def penalties_averaged():
    """No fold tested that penalty, or that way of choosing one.

    The largest value dominates such a mean. The score describes one procedure, so follow that.
    """
    return "d"


@mistake("why_validate_at_another_site")
def outer_rows_thought_to_tune():
    """Without a leak, the outer test rows have no say in the tuning.

    The score is honest. Ask which patients it is honest about.
    """
    return "a"


@mistake("why_validate_at_another_site")
def more_rows_thought_to_overfit():
    """More rows usually make a model better.

    If anything, cross-validation is a little pessimistic about the refitted model.
    """
    return "c"


@mistake("why_validate_at_another_site")
def held_out_taken_for_external():
    """Held-out rows are new rows from the same source.

    A model that leans on a quirk of that source passes every fold, and fails elsewhere.
    """
    return "d"
