import numpy as np


# %% sd_of_labels_taken_as_one -> sd_of_labels_left_out
def label_correlations(X, y):
    cov = (X - X.mean(0)).T @ (y - y.mean()) / len(y)
    return np.divide(cov, X.std(0), out=np.zeros(X.shape[1]), where=np.ptp(X, axis=0) > 0)


# %% epsilon_guard -> epsilon_in_denominator
def label_correlations(X, y):
    cov = (X - X.mean(0)).T @ (y - y.mean()) / len(y)
    return cov / (X.std(0) * y.std() + 1e-8)


# %% threshold_keeps_ties -> whole_tie_kept
def top_k_features(X, y, k):
    r = np.abs(label_correlations(X, y))
    return np.flatnonzero(r >= np.sort(r)[-k])


# %% half_from_each_end -> half_from_each_end
def top_k_features(X, y, k):
    order = np.argsort(label_correlations(X, y))
    return np.r_[order[: k // 2], order[len(order) - (k - k // 2) :]]


# %% keeps_last_fold_only -> leaky_count_overwritten
def leaky_cv_accuracy(fit, X, y, k, folds):
    Z = X[:, top_k_features(X, y, k)]
    for a, b in folds:
        right = np.sum(fit(Z[a], y[a])(Z[b]) == y[b])
    return right / len(y)


# %% counts_only_positives -> leaky_labels_taken_for_booleans
def leaky_cv_accuracy(fit, X, y, k, folds):
    Z = X[:, top_k_features(X, y, k)]
    return sum(np.sum((fit(Z[a], y[a])(Z[b]) > 0) == y[b]) for a, b in folds) / len(y)


# %% overwrites_X_in_loop -> one_selection_for_all_folds
def honest_cv_accuracy(fit, X, y, k, folds):
    right = 0
    for a, b in folds:
        X = X[:, top_k_features(X[a], y[a], k)]
        right += np.sum(fit(X[a], y[a])(X[b]) == y[b])
    return right / len(y)


# %% sorts_columns_for_predict_only -> own_words
def honest_cv_accuracy(fit, X, y, k, folds):
    right = 0
    for a, b in folds:
        cols = top_k_features(X[a], y[a], k)
        mask = np.isin(np.arange(X.shape[1]), cols)
        right += np.sum(fit(X[a][:, cols], y[a])(X[b][:, mask]) == y[b])
    return right / len(y)
