import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _wrong_labels(scores, y):
    return np.sum(np.where(scores >= 0, 1, -1) != y)


def _errors(fit, X, y, subjects, candidates, count=_wrong_labels, split=None, total=np.sum):
    def on_fold(held_out, C):
        train, test = split(held_out) if split else (~held_out, held_out)
        w0, w = fit(X[train], y[train], C)
        return count(w0 + X[test] @ w, y[test])

    folds = [subjects == subject for subject in np.unique(subjects)]
    errors = np.array([total([on_fold(fold, C) for fold in folds]) for C in candidates])
    return errors, min(zip(errors, candidates))[1]


@mistake("svm_choose_c")
def subject_split(fit, X, y, subjects, candidates):
    """Leak: a subject's rows are split, and only some of them are held out.

    Rows from one person resemble each other, so a model can score well by knowing the person.
    They must all leave the training set together.
    """
    return _errors(fit, X, y, np.arange(len(y)), candidates)


@mistake("svm_choose_c")
def chosen_on_training_error(fit, X, y, subjects, candidates):
    """Leak: the models are trained on all rows, the held-out subject's included.

    With more features than rows, a large C fits any labels. Only unseen subjects can expose that.
    """
    return _errors(fit, X, y, subjects, candidates, split=lambda held_out: (slice(None), held_out))


@mistake("svm_choose_c")
def trained_on_one_subject(fit, X, y, subjects, candidates):
    """Each model is trained on one subject, and tested on all the others.

    It is the other way round: the one subject is the test set.
    """
    return _errors(fit, X, y, subjects, candidates, split=lambda held_out: (held_out, ~held_out))


@mistake("svm_choose_c")
def only_the_last_subject(fit, X, y, subjects, candidates):
    """Only the last subject's errors are counted.

    Add each subject's count to a total, which starts from 0 once for each candidate.
    """
    return _errors(fit, X, y, subjects, candidates, total=lambda counts: counts[-1])


@mistake("svm_choose_c")
def mean_of_error_rates(fit, X, y, subjects, candidates):
    """errors holds the mean of the subjects' error rates, and not a count of rows.

    Count the misclassified rows, and add up the counts. Whole numbers also make ties exact.
    """
    return _errors(
        fit, X, y, subjects, candidates, lambda s, y: _wrong_labels(s, y) / len(y), total=np.mean
    )


@mistake("svm_choose_c")
def slack_counted_as_error(fit, X, y, subjects, candidates):
    """Every row with slack is counted as an error.

    A row inside the margin can still be on the correct side. Only the sign of its score decides.
    """
    return _errors(fit, X, y, subjects, candidates, lambda scores, y: np.sum(y * scores < 1))


@mistake("svm_choose_c")
def zero_score_always_wrong(fit, X, y, subjects, candidates):
    """A score of exactly 0 counts as an error for both classes.

    np.sign gives 0 there, which is neither label. The statement's rule makes it +1.
    """
    return _errors(fit, X, y, subjects, candidates, lambda scores, y: np.sum(y * scores <= 0))


@mistake("svm_choose_c")
def zero_score_never_wrong(fit, X, y, subjects, candidates):
    """A score of exactly 0 counts as correct for both classes.

    The statement's rule makes it +1, which is an error for a row of class −1.
    """
    return _errors(fit, X, y, subjects, candidates, lambda scores, y: np.sum(y * scores < 0))


@mistake("svm_choose_c")
def zero_score_is_minus_one(fit, X, y, subjects, candidates):
    """A different convention: a score of exactly 0 gives −1, and in ours it gives +1.

    Let the comparison with 0 allow equality.
    """
    return _errors(fit, X, y, subjects, candidates, lambda s, y: np.sum((s > 0) != (y > 0)))


@mistake("svm_choose_c")
def first_c_wins_a_tie(fit, X, y, subjects, candidates):
    """On a tie the first candidate wins, and not the smallest.

    np.argmin takes the first, and the candidates are not sorted. Of equally good models, prefer the
    simplest.
    """
    errors, _ = _errors(fit, X, y, subjects, candidates)
    return errors, candidates[np.argmin(errors)]


@mistake("svm_choose_c")
def largest_c_wins_a_tie(fit, X, y, subjects, candidates):
    """On a tie the largest C wins, and not the smallest.

    C acts as 1/lam, so it is the smallest C that regularizes most.
    """
    errors, _ = _errors(fit, X, y, subjects, candidates)
    return errors, np.array(candidates)[errors == errors.min()].max()


@mistake("svm_choose_c")
def given_fit_unused(fit, X, y, subjects, candidates):
    """The fit that is passed in is never called.

    Train with that one, and not with svm_fit. The same search then serves any linear classifier.
    """
    return _errors(lambda X, y, C: (0.0, y @ X), X, y, subjects, candidates)


@mistake("svm_choose_c")
def correct_rows_counted(fit, X, y, subjects, candidates):
    """errors counts the rows that are classified correctly.

    It should count those whose predicted label differs from y.
    """
    return _errors(fit, X, y, subjects, candidates, lambda s, y: len(y) - _wrong_labels(s, y))


@mistake("svm_choose_c")
def subject_held_out_once_per_row(fit, X, y, subjects, candidates):
    """Each subject is held out once for every row that it has, so its errors count many times.

    subjects has one entry per row. Loop over its distinct values.
    """
    sizes = np.unique(subjects, return_counts=True)[1]
    return _errors(fit, X, y, subjects, candidates, total=lambda counts: sizes @ counts)


@mistake("svm_choose_c")
def held_out_scores_lack_w0(fit, X, y, subjects, candidates):
    """The held-out rows are scored without w0.

    The intercept is part of the model that fit returns, and says where the boundary lies.
    """
    return _errors(lambda *data: (0.0, fit(*data)[1]), X, y, subjects, candidates)


@mistake("svm_choose_c")
def position_for_c(fit, X, y, subjects, candidates):
    """best_C is a position in the list, and not the candidate that stands there.

    np.argmin gives an index. It also takes the first of a tie, where the smallest C should win.
    """
    errors, _ = _errors(fit, X, y, subjects, candidates)
    return errors, np.argmin(errors)


@mistake("svm_choose_c")
def most_errors_win(fit, X, y, subjects, candidates):
    """best_C is the candidate with the most errors.

    An accuracy is maximised, but a count of errors is minimised.
    """
    errors, _ = _errors(fit, X, y, subjects, candidates)
    return errors, min(zip(-errors, candidates))[1]


@mistake("svm_choose_c")
def errors_in_sorted_order(fit, X, y, subjects, candidates):
    """errors follows the candidates from smallest to largest, and not in the order given.

    The caller pairs each count with its own list. Use the size of C only to settle a tie.
    """
    return _errors(fit, X, y, subjects, sorted(candidates))
