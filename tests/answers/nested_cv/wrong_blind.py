import numpy as np


# %% only_rotated -> own_words
def kfold_indices(n, k, rng):
    order = np.roll(np.arange(n), rng.integers(n))
    parts = [order[i::k] for i in range(k)]
    return [(np.setdiff1d(order, part), part) for part in parts]


# %% blocks_shuffled -> not_shuffled_by_rng
def kfold_indices(n, k, rng):
    order = rng.permutation(n)
    parts = [rng.permutation(part) for part in np.array_split(np.arange(n), k)]
    return [(np.setdiff1d(order, part), part) for part in parts]


# %% ceiling_size -> uneven_folds
def kfold_indices(n, k, rng):
    order = rng.permutation(n)
    size = -(-n // k)
    parts = [order[i * size : (i + 1) * size] for i in range(k)]
    return [(np.setdiff1d(order, part), part) for part in parts]


# %% positions_deleted -> parts_overlap
def kfold_indices(n, k, rng):
    order = rng.permutation(n)
    parts = [order[i::k] for i in range(k)]
    return [(np.delete(order, part), part) for part in parts]


# %% random_labels -> uneven_folds
def kfold_indices(n, k, rng):
    label = rng.integers(k, size=n)
    return [(np.flatnonzero(label != i), np.flatnonzero(label == i)) for i in range(k)]


# %% scores_sorted -> scores_and_chosen_out_of_step
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    def error(train, test, c):
        return np.mean((fit(X[train], y[train], c)(X[test]) - y[test]) ** 2)

    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = kfold_indices(len(train), k_inner, rng)
        table = np.array([[error(train[a], train[b], c) for a, b in inner] for c in candidates])
        best = candidates[np.argmin(table.mean(axis=1))]
        scores.append(error(train, test, best))
        chosen.append(best)
    return np.sort(scores), chosen


# %% chosen_sorted -> scores_and_chosen_out_of_step
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    def error(train, test, c):
        return np.mean((fit(X[train], y[train], c)(X[test]) - y[test]) ** 2)

    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = kfold_indices(len(train), k_inner, rng)
        table = np.array([[error(train[a], train[b], c) for a, b in inner] for c in candidates])
        best = candidates[np.argmin(table.mean(axis=1))]
        scores.append(error(train, test, best))
        chosen.append(best)
    return np.array(scores), sorted(chosen)


# %% median_inner -> median_of_inner_folds
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    def error(train, test, c):
        return np.mean((fit(X[train], y[train], c)(X[test]) - y[test]) ** 2)

    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = kfold_indices(len(train), k_inner, rng)
        table = np.array([[error(train[a], train[b], c) for a, b in inner] for c in candidates])
        best = candidates[np.argmin(np.median(table, axis=1))]
        scores.append(error(train, test, best))
        chosen.append(best)
    return np.array(scores), chosen


# %% inner_rmse -> chosen_by_unsquared_errors
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    def error(train, test, c):
        return np.mean((fit(X[train], y[train], c)(X[test]) - y[test]) ** 2)

    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = kfold_indices(len(train), k_inner, rng)
        table = np.array([[error(train[a], train[b], c) for a, b in inner] for c in candidates])
        best = candidates[np.argmin(np.sqrt(table).mean(axis=1))]
        scores.append(error(train, test, best))
        chosen.append(best)
    return np.array(scores), chosen


# %% weighted_inner -> inner_errors_pooled
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    def error(train, test, c):
        return np.mean((fit(X[train], y[train], c)(X[test]) - y[test]) ** 2)

    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = kfold_indices(len(train), k_inner, rng)
        table = np.array([[error(train[a], train[b], c) for a, b in inner] for c in candidates])
        best = candidates[np.argmin(table @ [len(b) for _, b in inner])]
        scores.append(error(train, test, best))
        chosen.append(best)
    return np.array(scores), chosen


# %% smallest_on_tie -> tie_to_a_later_candidate
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    def error(train, test, c):
        return np.mean((fit(X[train], y[train], c)(X[test]) - y[test]) ** 2)

    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = kfold_indices(len(train), k_inner, rng)
        table = np.array([[error(train[a], train[b], c) for a, b in inner] for c in candidates])
        best = min(zip(table.mean(axis=1), candidates))[1]
        scores.append(error(train, test, best))
        chosen.append(best)
    return np.array(scores), chosen


# %% totals_not_reset -> inner_scores_carried_over
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    def error(train, test, c):
        return np.mean((fit(X[train], y[train], c)(X[test]) - y[test]) ** 2)

    scores, chosen, total = [], [], 0
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = kfold_indices(len(train), k_inner, rng)
        table = np.array([[error(train[a], train[b], c) for a, b in inner] for c in candidates])
        total = total + table.mean(axis=1)
        best = candidates[np.argmin(total)]
        scores.append(error(train, test, best))
        chosen.append(best)
    return np.array(scores), chosen


# %% best_not_reset -> best_score_never_reset
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    def error(train, test, c):
        return np.mean((fit(X[train], y[train], c)(X[test]) - y[test]) ** 2)

    scores, chosen, lowest = [], [], np.inf
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = kfold_indices(len(train), k_inner, rng)
        table = np.array([[error(train[a], train[b], c) for a, b in inner] for c in candidates])
        for c, score in zip(candidates, table.mean(axis=1)):
            if score < lowest:
                best, lowest = c, score
        scores.append(error(train, test, best))
        chosen.append(best)
    return np.array(scores), chosen


# %% refits_last_candidate -> another_candidate_refitted
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    def error(train, test, c):
        return np.mean((fit(X[train], y[train], c)(X[test]) - y[test]) ** 2)

    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = kfold_indices(len(train), k_inner, rng)
        table = np.array([[error(train[a], train[b], c) for a, b in inner] for c in candidates])
        best = candidates[np.argmin(table.mean(axis=1))]
        scores.append(error(train, test, candidates[-1]))
        chosen.append(best)
    return np.array(scores), chosen


# %% folds_vote -> inner_folds_vote
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    def error(train, test, c):
        return np.mean((fit(X[train], y[train], c)(X[test]) - y[test]) ** 2)

    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = kfold_indices(len(train), k_inner, rng)
        table = np.array([[error(train[a], train[b], c) for a, b in inner] for c in candidates])
        best = candidates[np.bincount(table.argmin(axis=0)).argmax()]
        scores.append(error(train, test, best))
        chosen.append(best)
    return np.array(scores), chosen


# %% rounded_scores -> inner_scores_rounded
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    def error(train, test, c):
        return np.mean((fit(X[train], y[train], c)(X[test]) - y[test]) ** 2)

    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = kfold_indices(len(train), k_inner, rng)
        table = np.array([[error(train[a], train[b], c) for a, b in inner] for c in candidates])
        best = candidates[np.argmin(table.mean(axis=1).round(4))]
        scores.append(error(train, test, best))
        chosen.append(best)
    return np.array(scores), chosen


# %% local_indices_and_rmse -> inner_indices_on_full_data
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    def error(train, test, c):
        return np.mean((fit(X[train], y[train], c)(X[test]) - y[test]) ** 2)

    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = kfold_indices(len(train), k_inner, rng)
        table = np.array([[error(a, b, c) for a, b in inner] for c in candidates])
        best = candidates[np.argmin(table.mean(axis=1))]
        scores.append(error(train, test, best))
        chosen.append(best)
    return np.sqrt(scores), chosen


# %% inner_uses_k_outer -> k_outer_used_twice
def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    def error(train, test, c):
        return np.mean((fit(X[train], y[train], c)(X[test]) - y[test]) ** 2)

    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        inner = kfold_indices(len(train), k_outer, rng)
        table = np.array([[error(train[a], train[b], c) for a, b in inner] for c in candidates])
        best = candidates[np.argmin(table.mean(axis=1))]
        scores.append(error(train, test, best))
        chosen.append(best)
    return np.array(scores), chosen
