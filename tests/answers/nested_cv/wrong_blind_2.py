import numpy as np


def _mse(fit, X, y, candidate, train, test):
    predict = fit(X[train], y[train], candidate)
    return np.mean((y[test] - predict(X[test])) ** 2)


def _cv(fit, X, y, candidate, folds):
    return np.mean([_mse(fit, X, y, candidate, train, test) for train, test in folds])


# %% remainder_never_tested -> never_tested
# Every test part has n // k rows, so the leftover rows are never tested.
def kfold_indices(n, k, rng):
    order, size = rng.permutation(n), n // k
    tests = [order[i * size : (i + 1) * size] for i in range(k)]
    return [(np.setdiff1d(order, test), test) for test in tests]


# %% last_fold_takes_remainder -> uneven_folds
# The last fold takes all the leftover rows: right only when n % k is 0 or 1.
def kfold_indices(n, k, rng):
    order = rng.permutation(n)
    tests = np.split(order, np.arange(1, k) * (n // k))
    return [(np.setdiff1d(order, test), test) for test in tests]


# %% permutation_discarded -> not_shuffled_by_rng
# Expects rng.permutation to shuffle in place, so the folds are never shuffled.
def kfold_indices(n, k, rng):
    order = np.arange(n)
    rng.permutation(order)
    return [(np.setdiff1d(order, test), test) for test in np.array_split(order, k)]


# %% deletes_by_position -> parts_overlap
# np.delete takes positions, not values, so the training rows overlap the test rows.
def kfold_indices(n, k, rng):
    order = rng.permutation(n)
    return [(np.delete(order, test), test) for test in np.array_split(order, k)]


# %% global_shuffle -> other_randomness
# Shuffles with np.random instead of rng.
def kfold_indices(n, k, rng):
    order = np.random.permutation(n)
    return [(np.setdiff1d(order, test), test) for test in np.array_split(order, k)]


# %% inner_indices_not_mapped -> inner_indices_on_full_data
# Uses positions within the training part as rows of X, so outer test rows leak in.
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    for train, test in kfold_indices(len(X), k_outer, rng):
        inner = kfold_indices(len(train), k_inner, rng)
        means = [_cv(fit, X, y, c, inner) for c in candidates]
        best = candidates[int(np.argmin(means))]
        scores.append(_mse(fit, X, y, best, train, test))
        chosen.append(best)
    return np.array(scores), chosen


# %% chooses_on_outer_test -> chosen_on_test_rows
# Has no inner loop, and picks the candidate that does best on the outer test rows.
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    for train, test in kfold_indices(len(X), k_outer, rng):
        means = [_mse(fit, X, y, c, train, test) for c in candidates]
        best = candidates[int(np.argmin(means))]
        scores.append(_mse(fit, X, y, best, train, test))
        chosen.append(best)
    return np.array(scores), chosen


# %% reports_inner_score -> inner_score_reported
# Reports the winner's inner score instead of testing it on the held-out rows.
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    for train, test in kfold_indices(len(X), k_outer, rng):
        inner = [(train[a], train[b]) for a, b in kfold_indices(len(train), k_inner, rng)]
        means = [_cv(fit, X, y, c, inner) for c in candidates]
        best = candidates[int(np.argmin(means))]
        scores.append(min(means))
        chosen.append(best)
    return np.array(scores), chosen


# %% tie_goes_to_smallest_value -> tie_to_a_later_candidate
# Takes the min of (score, candidate) pairs, so a tie goes to the smallest, not the first.
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    for train, test in kfold_indices(len(X), k_outer, rng):
        inner = [(train[a], train[b]) for a, b in kfold_indices(len(train), k_inner, rng)]
        means = [_cv(fit, X, y, c, inner) for c in candidates]
        best = min(zip(means, candidates))[1]
        scores.append(_mse(fit, X, y, best, train, test))
        chosen.append(best)
    return np.array(scores), chosen


# %% best_not_reset -> best_score_never_reset
# The best score so far is kept between outer folds, so an earlier winner can stay on.
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    best, best_score = None, np.inf
    for train, test in kfold_indices(len(X), k_outer, rng):
        inner = [(train[a], train[b]) for a, b in kfold_indices(len(train), k_inner, rng)]
        for c in candidates:
            score = _cv(fit, X, y, c, inner)
            if score < best_score:
                best, best_score = c, score
        scores.append(_mse(fit, X, y, best, train, test))
        chosen.append(best)
    return np.array(scores), chosen


# %% pools_inner_errors -> inner_errors_pooled
# Averages over rows, not folds, which differs when the inner folds are unequal in size.
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    for train, test in kfold_indices(len(X), k_outer, rng):
        inner = [(train[a], train[b]) for a, b in kfold_indices(len(train), k_inner, rng)]
        means = []
        for c in candidates:
            errors = [y[b] - fit(X[a], y[a], c)(X[b]) for a, b in inner]
            means.append(np.mean(np.concatenate(errors) ** 2))
        best = candidates[int(np.argmin(means))]
        scores.append(_mse(fit, X, y, best, train, test))
        chosen.append(best)
    return np.array(scores), chosen


# %% refits_with_last_candidate -> another_candidate_refitted
# Refits with the leftover loop variable: right when the last candidate wins.
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    for train, test in kfold_indices(len(X), k_outer, rng):
        inner = [(train[a], train[b]) for a, b in kfold_indices(len(train), k_inner, rng)]
        means = []
        for c in candidates:
            means.append(_cv(fit, X, y, c, inner))
        best = candidates[int(np.argmin(means))]
        scores.append(_mse(fit, X, y, c, train, test))
        chosen.append(best)
    return np.array(scores), chosen


# %% refits_on_last_inner_part -> no_refit
# Refits on the last inner fold's training rows, not on the whole training part.
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    for train, test in kfold_indices(len(X), k_outer, rng):
        inner = [(train[a], train[b]) for a, b in kfold_indices(len(train), k_inner, rng)]
        means = [_cv(fit, X, y, c, inner) for c in candidates]
        best = candidates[int(np.argmin(means))]
        scores.append(_mse(fit, X, y, best, inner[-1][0], test))
        chosen.append(best)
    return np.array(scores), chosen


# %% errors_not_cleared -> inner_scores_never_cleared
# The list of fold errors is not emptied between candidates, so scores are running means.
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    for train, test in kfold_indices(len(X), k_outer, rng):
        inner = [(train[a], train[b]) for a, b in kfold_indices(len(train), k_inner, rng)]
        means, errors = [], []
        for c in candidates:
            for a, b in inner:
                errors.append(_mse(fit, X, y, c, a, b))
            means.append(np.mean(errors))
        best = candidates[int(np.argmin(means))]
        scores.append(_mse(fit, X, y, best, train, test))
        chosen.append(best)
    return np.array(scores), chosen
