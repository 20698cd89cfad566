"""Questions on validation.

Answer each one by returning a letter, as in `return "a"`, or a number, as in `return 12`.
The last asks for a few sentences, which a person will mark.
"""


def which_is_a_hyperparameter() -> str:
    """You fit a polynomial by least squares. Which of these is a hyper-parameter?

    a. The intercept, since it belongs to no feature.
    b. The weight of the highest power, since it sets the shape.
    c. The degree, since it is fixed before the fit begins.
    d. The validation MSE, since it is found after the fit ends.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def best_of_many_cv_scores() -> str:
    """You try 200 candidates on the same 10 folds, and report the lowest mean MSE.

    As an estimate of the winner's error on new rows, what is that figure?

    a. Too low on average, since the winner was partly lucky on these rows.
    b. Fair, since no model was ever scored on a row that it was fitted on.
    c. Fair, provided that the rows were shuffled before they were split.
    d. Too low on these folds, but fair if you reshuffle and score it again.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def fits_in_nested_cv() -> float:
    """Nested cross-validation has 5 outer folds, 4 inner folds and 6 candidates.

    Each outer fold refits its winner. How many times is `fit` called, not counting any final model
    for use? Give a whole number.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def worst_leak_in_a_brain_study() -> str:
    """A study has 40 people, half of them patients, with 100 scans each and 50 features a scan.

    It claims to diagnose new people from one scan. Which slip is likely to flatter it most?

    a. The features were z-scored once, with all 4,000 scans.
    b. The better of two penalties was picked on the test folds.
    c. The folds were made without stratifying by diagnosis.
    d. The scans were dealt to the folds at random, one by one.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def scheme_for_sixty_rows() -> str:
    """You have 60 independent rows and a model that fits in a second.

    You must tune its penalty, and report its error. Which scheme suits?

    a. One split into 36 training, 12 validation and 12 test rows.
    b. Cross-validation for the score, with another inside each fold.
    c. Leave-one-out for every penalty, reporting the lowest error.
    d. One fit to all 60 rows, with the penalty of least training error.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def loo_residual_from_leverage() -> float:
    """In a least-squares fit to all rows, one row has a residual of 0.6 and a leverage of 0.75.

    What is its residual when it is left out of the fit? Answer to three significant figures.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def model_to_use_after_nested_cv() -> str:
    """Five outer folds chose the penalties 1, 10, 10, 100 and 1. Which model should you now use?

    a. The model of the outer fold that had the lowest test error.
    b. None, since folds that disagree show that something leaked.
    c. One tuned by the same inner procedure on all rows, and refitted.
    d. One with the mean penalty, 24.4, refitted on all of the rows.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def why_validate_at_another_site() -> str:
    """Nested cross-validation, with no leak, gives 85% on one hospital's patients.

    Why should the finished model still be tested, unchanged, at another hospital?

    a. Nested cross-validation still tunes on its outer test rows.
    b. All the folds share one site's scanner, staff and patients.
    c. A model refitted on all the rows overfits more than a fold's.
    d. It need not be: the outer test rows were already independent.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def review_of_a_gene_study() -> str:
    """A colleague has 50 tumours and 2,000 genes. They keep the 20 genes that correlate best with
    relapse, cross-validate a classifier on those, and get 88%. "No classifier ever saw its test
    rows", they say, "so the score is honest."

    In about 100 words: say why it is not, how to repair the analysis, and what experiment on their
    own data would show them the problem. Return your answer as a string.
    """
    # YOUR CODE HERE
    raise NotImplementedError()
