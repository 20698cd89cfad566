import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _errors(fit, X, y, fitted, scored, candidates):
    return np.array([fit(X[fitted], y[fitted], each)(X[scored]) - y[scored] for each in candidates])


def _tuned(fit, X, y, candidates, choice, final, pick=np.argmin):
    """`choice` and `final` are each a pair: the rows to fit, and the rows to score."""
    chosen = candidates[pick(right.validation_mses(fit, X, y, *choice, candidates))]
    return chosen, right.validation_mses(fit, X, y, *final, [chosen])[0]


def _final(split):
    return np.concatenate(split[:2]), split[2]


@mistake("holdout_split")
def drawn_with_replacement(n, n_validation, n_test, rng):
    """A set lists the same row twice.

    rng.integers and rng.choice draw with replacement. A shuffle holds each row exactly once.
    """
    return tuple(
        rng.integers(0, n, len(p)) for p in right.holdout_split(n, n_validation, n_test, rng)
    )


@mistake("holdout_split")
def sets_overlap(n, n_validation, n_test, rng):
    """Leak: two of the sets share rows.

    That happens when each set is drawn by itself, or when the slices overlap. Shuffle once, and
    let each slice start where the last one ended.
    """
    order = rng.permutation(n)
    return order[n_validation + n_test :], order[:n_validation], order[:n_test]


@mistake("holdout_split")
def rows_lost(n, n_validation, n_test, rng):
    """Some rows are in none of the sets.

    A slice stops before its end, so the next one starts at that same position.
    """
    train, validation, test = right.holdout_split(n, n_validation, n_test, rng)
    return train[1:], validation, test


@mistake("holdout_split")
def sets_in_another_order(n, n_validation, n_test, rng):
    """The sets have the right sizes, but in another order than (train, validation, test)."""
    return right.holdout_split(n, n_test, n_validation, rng)


@mistake("holdout_split")
def cut_elsewhere(n, n_validation, n_test, rng):
    """The rows are cut in the wrong places.

    The arguments are sizes. A slice or np.split needs positions, which add up the sizes before.
    """
    cuts = sorted([n_validation, n_test])
    return tuple(np.split(rng.permutation(n), cuts)[::-1])


@mistake("holdout_split")
def not_shuffled_by_rng(n, n_validation, n_test, rng):
    """A set gets the same rows, whatever rng is.

    Data often comes sorted, so shuffle all the rows before you cut, with rng and no seed of your
    own. rng.permutation returns the shuffled array, and leaves its argument as it was.
    """
    return tuple(np.split(np.arange(n), [n - n_validation - n_test, n - n_test]))


@mistake("holdout_split")
def other_randomness(n, n_validation, n_test, rng):
    """The shuffle draws on something other than rng.

    np.random.shuffle, the random module and a new generator all ignore it. A split that cannot be
    repeated lets test rows drift into training from one run to the next.
    """
    return right.holdout_split(n, n_validation, n_test, np.random.default_rng())


@mistake("validation_mses")
def scored_on_training_rows(fit, X, y, train, validation, candidates):
    """These are the errors on the training rows.

    There the most flexible candidate always looks best. Score on the validation rows.
    """
    return right.validation_mses(fit, X, y, train, train, candidates)


@mistake("validation_mses")
def fitted_on_validation_rows(fit, X, y, train, validation, candidates):
    """Leak: the models were fitted on the validation rows too.

    They join the training rows only after the choice has been made.
    """
    return right.validation_mses(fit, X, y, np.r_[train, validation], validation, candidates)


@mistake("validation_mses")
def candidates_fitted_on_all_rows(fit, X, y, train, validation, candidates):
    """Leak: the models were fitted on the whole of X.

    That holds the validation rows, and the test rows too. Give fit the training rows only.
    """
    return right.validation_mses(fit, X, y, np.arange(len(y)), validation, candidates)


@mistake("validation_mses")
def fitted_on_all_but_validation(fit, X, y, train, validation, candidates):
    """Leak: the models were fitted on every row outside the validation set.

    The test rows are among those. Give fit the rows in train, and no others.
    """
    others = np.delete(np.arange(len(y)), validation)
    return right.validation_mses(fit, X, y, others, validation, candidates)


@mistake("validation_mses")
def stored_like_candidates(fit, X, y, train, validation, candidates):
    """The scores are cut to whole numbers when the candidates are integers.

    np.zeros_like and np.empty_like copy the type as well as the shape. np.zeros makes floats.
    """
    mses = right.validation_mses(fit, X, y, train, validation, candidates)
    return mses.astype(np.asarray(candidates).dtype)


@mistake("validation_mses")
def squared_errors_summed(*arguments):
    """The squared errors were summed, and not averaged.

    A sum grows with the number of validation rows. Divide by it.
    """
    return (_errors(*arguments) ** 2).sum(axis=1)


@mistake("validation_mses")
def absolute_errors(*arguments):
    """These are mean absolute errors, and not mean squared errors."""
    return np.abs(_errors(*arguments)).mean(axis=1)


@mistake("validation_mses")
def squared_after_averaging(*arguments):
    """The errors were averaged first, and then squared.

    Errors of opposite sign cancel that way. Square each one, and then average.
    """
    return _errors(*arguments).mean(axis=1) ** 2


@mistake("choose_refit_test")
def chosen_on_test_rows(fit, X, y, split, candidates):
    """Leak: the candidate was chosen by its error on the test rows.

    The lowest of several test errors is partly luck. Only the validation rows may choose.
    """
    return _tuned(fit, X, y, candidates, split[::2], _final(split))


@mistake("choose_refit_test")
def chosen_on_fitted_rows(fit, X, y, split, candidates):
    """The candidate was chosen by its error on rows that it had been fitted on.

    There the most flexible candidate always wins. Fit on train, and compare on validation.
    """
    return _tuned(fit, X, y, candidates, (split[0], split[0]), _final(split))


@mistake("choose_refit_test")
def worst_candidate_chosen(fit, X, y, split, candidates):
    """The candidate with the highest validation MSE was chosen.

    An accuracy is better when it is higher, but an error when it is lower.
    """
    return _tuned(fit, X, y, candidates, split[:2], _final(split), np.argmax)


@mistake("choose_refit_test")
def tie_to_a_later_candidate(fit, X, y, split, candidates):
    """On a tie, a later candidate wins.

    The first in the list should. <= lets a later one replace it, and so can taking the minimum of
    (score, candidate) pairs.
    """
    return right.choose_refit_test(fit, X, y, split, candidates[::-1])


@mistake("choose_refit_test")
def position_for_candidate(fit, X, y, split, candidates):
    """chosen is a position in the list, and not the candidate itself.

    np.argmin says where the lowest score is. Look that place up in candidates.
    """
    chosen, test_mse = right.choose_refit_test(fit, X, y, split, candidates)
    return candidates.index(chosen), test_mse


@mistake("choose_refit_test")
def candidate_cut_to_whole_number(fit, X, y, split, candidates):
    """chosen is cut to a whole number.

    A degree is whole, but a penalty need not be. Return the candidate as it is in the list.
    """
    chosen, test_mse = right.choose_refit_test(fit, X, y, split, candidates)
    return int(chosen), test_mse


@mistake("choose_refit_test")
def no_refit(fit, X, y, split, candidates):
    """The model that is tested was fitted on the training rows alone.

    Once the choice is made, the validation rows are free to be learned from. Refit on both.
    """
    return _tuned(fit, X, y, candidates, split[:2], split[::2])


@mistake("choose_refit_test")
def refitted_on_validation_rows_alone(fit, X, y, split, candidates):
    """The final model was fitted on the validation rows alone.

    It should learn from the training rows as well.
    """
    return _tuned(fit, X, y, candidates, split[:2], split[1:])


@mistake("choose_refit_test")
def refitted_on_all_rows(fit, X, y, split, candidates):
    """Leak: the final model was fitted on the whole of X, test rows included.

    A model is always flattered by rows that it has seen. Refit on train and validation only.
    """
    return _tuned(fit, X, y, candidates, split[:2], (np.arange(len(y)), split[2]))


@mistake("choose_refit_test")
def refitted_on_unused_rows(fit, X, y, split, candidates):
    """The final model was fitted on every row outside the test set.

    A row that is in none of the three sets is not to be used. Join train and validation.
    """
    others = np.delete(np.arange(len(y)), split[2])
    return _tuned(fit, X, y, candidates, split[:2], (others, split[2]))


@mistake("choose_refit_test")
def index_arrays_added(fit, X, y, split, candidates):
    """train and validation were added entry by entry, and not joined.

    + joins lists, but adds arrays. See np.concatenate.
    """
    return _tuned(fit, X, y, candidates, split[:2], (split[0] + split[1], split[2]))


@mistake("choose_refit_test")
def validation_error_reported(fit, X, y, split, candidates):
    """Leak: test_mse is the winner's validation MSE.

    It won partly by luck on those same rows, so that score is too good. Use the test rows.
    """
    return _tuned(fit, X, y, candidates, split[:2], split[:2])


@mistake("choose_refit_test")
def last_candidate_refitted(fit, X, y, split, candidates):
    """The final model was fitted with the last candidate, and not the chosen one.

    After a loop, its variable still holds the last value.
    """
    chosen = right.choose_refit_test(fit, X, y, split, candidates)[0]
    return chosen, right.choose_refit_test(fit, X, y, split, candidates[-1:])[1]


@mistake("mse_with_standard_error")
def population_sd(y, predictions):
    """A different convention: this SD divides by P (ddof 0), and ours by P − 1 (ddof 1).

    np.std divides by P unless it is told otherwise, which understates the spread of a small sample.
    """
    squares = (y - predictions) ** 2
    return squares.mean(), squares.std() / np.sqrt(len(y))


@mistake("mse_with_standard_error")
def sd_for_standard_error(y, predictions):
    """This is the SD of the squared errors, and not the standard error of their mean.

    The SD says how much single rows vary. A mean of many rows varies less.
    """
    squares = (y - predictions) ** 2
    return squares.mean(), squares.std(ddof=1)


@mistake("mse_with_standard_error")
def divided_by_p(y, predictions):
    """The SD was divided by P, and not by its root.

    It is the variance of a mean that falls as 1/P. Halving the error takes four times the rows.
    """
    squares = (y - predictions) ** 2
    return squares.mean(), squares.std(ddof=1) / len(y)


@mistake("mse_with_standard_error")
def spread_of_plain_errors(y, predictions):
    """The SD was taken of the errors, and not of the squared errors.

    The MSE is a mean of squares, so it is their spread that makes it uncertain.
    """
    return np.mean((y - predictions) ** 2), (y - predictions).std(ddof=1) / np.sqrt(len(y))


@mistake("mse_with_standard_error")
def spread_of_absolute_errors(y, predictions):
    """The SD was taken of the absolute errors, and not of the squared errors.

    That is the uncertainty of a mean absolute error. The MSE is a mean of squares.
    """
    sizes = np.abs(y - predictions)
    return np.mean(sizes**2), sizes.std(ddof=1) / np.sqrt(len(y))


@mistake("mse_with_standard_error")
def gaussian_errors_assumed(y, predictions):
    """This is the MSE times the root of 2/P, which holds only for Gaussian errors.

    That rule helps to plan a test set. Once you have the squared errors, measure their spread.
    """
    mse = np.mean((y - predictions) ** 2)
    return mse, mse * np.sqrt(2 / len(y))


@mistake("mse_with_standard_error")
def variance_for_sd(y, predictions):
    """The variance of the squared errors stands where their SD belongs.

    A standard error has the units of the mean that it describes. The SD is the variance's root.
    """
    squares = (y - predictions) ** 2
    return squares.mean(), squares.var(ddof=1) / np.sqrt(len(y))
