import numpy as np


# %% sets_drawn_independently -> sets_overlap
# Draws test without excluding validation; they overlap often, unless both are small beside n.
def holdout_split(n, n_validation, n_test, rng):
    validation = rng.choice(n, n_validation, replace=False)
    test = rng.choice(n, n_test, replace=False)
    return np.setdiff1d(np.arange(n), np.r_[validation, test]), validation, test


# %% rest_sorted_before_second_cut -> own_words
# Forgets that setdiff1d sorts, so validation is always the lowest-numbered non-test rows.
def holdout_split(n, n_validation, n_test, rng):
    rows = rng.permutation(n)
    test = rows[:n_test]
    rest = np.setdiff1d(rows, test)
    return rest[n_validation:], rest[:n_validation], test


# %% mses_take_dtype_of_candidates -> stored_like_candidates
# zeros_like(candidates) truncates the MSEs; shows when all the candidates are integers.
def validation_mses(fit, X, y, train, validation, candidates):
    mses = np.zeros_like(candidates)
    for i, candidate in enumerate(candidates):
        predict = fit(X[train], y[train], candidate)
        mses[i] = np.mean((predict(X[validation]) - y[validation]) ** 2)
    return mses


# %% tie_goes_to_smallest_candidate -> tie_to_a_later_candidate
# min over (mse, candidate) breaks ties by value; shows on a tie with the larger one listed first.
def choose_refit_test(fit, X, y, split, candidates):
    train, validation, test = split
    _, chosen = min(zip(validation_mses(fit, X, y, train, validation, candidates), candidates))
    known = np.concatenate([train, validation])
    return chosen, np.mean((fit(X[known], y[known], chosen)(X[test]) - y[test]) ** 2)


# %% refits_on_every_row -> refitted_on_all_rows
# Refits on all of X, test rows included; shows on almost any input.
def choose_refit_test(fit, X, y, split, candidates):
    train, validation, test = split
    chosen = candidates[np.argmin(validation_mses(fit, X, y, train, validation, candidates))]
    return chosen, np.mean((fit(X, y, chosen)(X[test]) - y[test]) ** 2)


# %% sd_of_unsquared_errors -> spread_of_plain_errors
# Takes the SD of the errors instead of the squared errors; shows on almost any input.
def mse_with_standard_error(y, predictions):
    errors = y - predictions
    return np.mean(errors**2), errors.std(ddof=1) / np.sqrt(len(y))
