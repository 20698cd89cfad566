import numpy as np


def _errors(fit, X, y, candidate, train, test):
    predict = fit(X[train], y[train], candidate)
    return (np.asarray(predict(X[test]), dtype=float) - y[test]) ** 2


def _mse(fit, X, y, candidate, train, test):
    return float(_errors(fit, X, y, candidate, train, test).mean())


def _cv(fit, X, y, candidate, folds):
    return float(np.mean([_mse(fit, X, y, candidate, a, b) for a, b in folds]))


# %% last_fold_takes_remainder -> uneven_folds
# The last fold takes all the spare rows; sizes differ by more than one when n % k is 2 or more.
def kfold_indices(n, k, rng):
    parts = np.split(rng.permutation(n), [n // k * i for i in range(1, k)])
    return [(np.setdiff1d(np.arange(n), test), test) for test in parts]


# %% shuffles_folds_not_rows -> not_shuffled_by_rng
# Shuffles the list of folds, not the rows; every seed tests the same blocks of neighbours.
def kfold_indices(n, k, rng):
    parts = np.array_split(np.arange(n), k)
    return [(np.setdiff1d(np.arange(n), parts[i]), parts[i]) for i in rng.permutation(k)]


# %% inner_errors_pooled -> inner_errors_pooled
# Pools all inner squared errors; can choose otherwise when the inner folds differ in size.
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = [(train[a], train[b]) for a, b in kfold_indices(len(train), k_inner, rng)]
        means = [
            np.concatenate([_errors(fit, X, y, c, a, b) for a, b in inner]).mean()
            for c in candidates
        ]
        chosen.append(candidates[int(np.argmin(means))])
        scores.append(_mse(fit, X, y, chosen[-1], train, test))
    return np.array(scores), chosen


# %% inner_score_is_rmse -> chosen_by_unsquared_errors
# Averages the inner RMSEs, not MSEs; can choose otherwise when errors are uneven across folds.
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = [(train[a], train[b]) for a, b in kfold_indices(len(train), k_inner, rng)]
        means = [np.mean([_mse(fit, X, y, c, a, b) ** 0.5 for a, b in inner]) for c in candidates]
        chosen.append(candidates[int(np.argmin(means))])
        scores.append(_mse(fit, X, y, chosen[-1], train, test))
    return np.array(scores), chosen


# %% tie_goes_to_smallest_value -> tie_to_a_later_candidate
# Takes min of (score, candidate) pairs; shows on a tie where a later candidate is smaller.
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = [(train[a], train[b]) for a, b in kfold_indices(len(train), k_inner, rng)]
        chosen.append(min((_cv(fit, X, y, c, inner), c) for c in candidates)[1])
        scores.append(_mse(fit, X, y, chosen[-1], train, test))
    return np.array(scores), chosen


# %% best_score_not_reset -> best_score_never_reset
# The best score carries over between outer folds; shows when folds should choose differently.
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    best, best_score = None, np.inf
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = [(train[a], train[b]) for a, b in kfold_indices(len(train), k_inner, rng)]
        for c in candidates:
            score = _cv(fit, X, y, c, inner)
            if score < best_score:
                best, best_score = c, score
        chosen.append(best)
        scores.append(_mse(fit, X, y, best, train, test))
    return np.array(scores), chosen


# %% scores_stored_in_dtype_of_y -> inner_scores_truncated
# The table of inner scores takes y's dtype; integer y truncates them, which makes false ties.
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = [(train[a], train[b]) for a, b in kfold_indices(len(train), k_inner, rng)]
        means = np.zeros(len(candidates), dtype=y.dtype)
        for i, c in enumerate(candidates):
            means[i] = _cv(fit, X, y, c, inner)
        chosen.append(candidates[int(np.argmin(means))])
        scores.append(_mse(fit, X, y, chosen[-1], train, test))
    return np.array(scores), chosen


# %% zero_candidate_taken_for_unset -> zero_taken_for_none
# Tests "not best" for "nothing yet"; a best candidate of 0 is lost unless it is last in the list.
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = [(train[a], train[b]) for a, b in kfold_indices(len(train), k_inner, rng)]
        best = best_score = None
        for c in candidates:
            score = _cv(fit, X, y, c, inner)
            if not best or score < best_score:
                best, best_score = c, score
        chosen.append(best)
        scores.append(_mse(fit, X, y, best, train, test))
    return np.array(scores), chosen


# %% inner_folds_built_once -> own_words
# Reuses the first fold's inner split; if M % k_outer != 0, longer training parts lose a row.
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    outer = kfold_indices(len(y), k_outer, rng)
    positions = kfold_indices(len(outer[0][0]), k_inner, rng)
    for train, test in outer:
        inner = [(train[a], train[b]) for a, b in positions]
        chosen.append(candidates[int(np.argmin([_cv(fit, X, y, c, inner) for c in candidates]))])
        scores.append(_mse(fit, X, y, chosen[-1], train, test))
    return np.array(scores), chosen
