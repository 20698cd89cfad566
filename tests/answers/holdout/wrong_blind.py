import numpy as np


# %% test_is_always_the_last_rows -> not_shuffled_by_rng
def holdout_split(n, n_validation, n_test, rng):
    rest = rng.permutation(n - n_test)
    return rest[n_validation:], rest[:n_validation], np.arange(n - n_test, n)


# %% sizes_by_fractions -> cut_elsewhere
def holdout_split(n, n_validation, n_test, rng):
    idx = rng.permutation(n)
    a = int(n * (1 - n_validation / n - n_test / n))
    b = a + n_validation
    return idx[:a], idx[a:b], idx[b:]


# %% trains_on_all_but_validation -> fitted_on_all_but_validation
def validation_mses(fit, X, y, train, validation, candidates):
    rest = np.setdiff1d(np.arange(len(y)), validation)
    return np.array(
        [
            np.mean((fit(X[rest], y[rest], c)(X[validation]) - y[validation]) ** 2)
            for c in candidates
        ]
    )


# %% scores_stored_like_candidates -> stored_like_candidates
def validation_mses(fit, X, y, train, validation, candidates):
    out = np.zeros_like(candidates)
    for i, c in enumerate(candidates):
        out[i] = np.mean((fit(X[train], y[train], c)(X[validation]) - y[validation]) ** 2)
    return out


# %% refits_the_loop_variable -> last_candidate_refitted
def choose_refit_test(fit, X, y, split, candidates):
    train, validation, test = split
    best, chosen = np.inf, None
    for c in candidates:
        e = validation_mses(fit, X, y, train, validation, [c])[0]
        if e < best:
            best, chosen = e, c
    return chosen, validation_mses(fit, X, y, np.r_[train, validation], test, [c])[0]


# %% tie_to_smallest_candidate -> tie_to_a_later_candidate
def choose_refit_test(fit, X, y, split, candidates):
    train, validation, test = split
    _, chosen = min(zip(validation_mses(fit, X, y, train, validation, candidates), candidates))
    return chosen, validation_mses(fit, X, y, np.r_[train, validation], test, [chosen])[0]


# %% sd_of_absolute_errors -> spread_of_absolute_errors
def mse_with_standard_error(y, predictions):
    e = np.abs(y - predictions)
    return np.mean(e**2), e.std(ddof=1) / np.sqrt(len(y))


# %% gaussian_rule_from_lesson -> gaussian_errors_assumed
def mse_with_standard_error(y, predictions):
    mse = np.mean((y - predictions) ** 2)
    return mse, mse * np.sqrt(2 / len(y))
