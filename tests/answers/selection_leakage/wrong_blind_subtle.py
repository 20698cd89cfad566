import numpy as np


# %% label_sd_taken_as_one -> sd_of_labels_left_out
# Omits the SD of y, which is 1 only for balanced labels; shows when the classes differ in size.
def label_correlations(X, y):
    varies = np.ptp(X, axis=0) > 0
    covariance = (y - y.mean()) @ (X - X.mean(axis=0)) / len(y)
    return np.where(varies, covariance / np.where(varies, X.std(axis=0), 1), 0.0)


# %% epsilon_in_denominator -> epsilon_in_denominator
# Guards constant columns by adding 1e-8; shows on features in tiny units (SD about 1e-7 or less).
def label_correlations(X, y):
    covariance = (y - y.mean()) @ (X - X.mean(axis=0)) / len(y)
    return covariance / (X.std(axis=0) * y.std() + 1e-8)


# %% signed_correlations_ranked -> ranked_with_signs
# Forgets the absolute value; shows when a strong feature correlates negatively.
def top_k_features(X, y, k):
    return np.argsort(-label_correlations(X, y))[:k]


# %% leaky_mean_of_fold_accuracies -> leaky_folds_averaged
# Averages the folds' accuracies instead of pooling; shows when the test parts differ in size.
def leaky_cv_accuracy(fit, X, y, k, folds):
    Z = X[:, top_k_features(X, y, k)]
    return np.mean([np.mean(fit(Z[a], y[a])(Z[b]) == y[b]) for a, b in folds])


# %% honest_selects_on_test_rows -> selected_by_test_rows
# Selects each fold's features from its test rows; shows on almost any noisy data with k < N.
def honest_cv_accuracy(fit, X, y, k, folds):
    right = 0
    for train, test in folds:
        Z = X[:, top_k_features(X[test], y[test], k)]
        right += np.sum(fit(Z[train], y[train])(Z[test]) == y[test])
    return right / len(y)


# %% honest_overwrites_x_in_loop -> one_selection_for_all_folds
# Narrows X inside the loop, so later folds reuse fold 1's features; shows on noisy data, k < N.
def honest_cv_accuracy(fit, X, y, k, folds):
    right = 0
    for train, test in folds:
        X = X[:, top_k_features(X[train], y[train], k)]
        right += np.sum(fit(X[train], y[train])(X[test]) == y[test])
    return right / len(y)
