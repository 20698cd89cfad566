import numpy as np


def _means(X, y):
    return X[y == -1].mean(axis=0), X[y == 1].mean(axis=0)


def _c(X, y, lam):
    return pooled_covariance(X, y) + lam * np.eye(X.shape[1])


# %% class_covariances_averaged -> class_covariances_averaged
# Averages the two covariances equally; shows when the classes differ in size.
def pooled_covariance(X, y):
    return (np.cov(X[y == -1].T) + np.cov(X[y == 1].T)) / 2


# %% gap_not_squared -> gap_not_squared
# Forgets to square the gap; shows for nearly every input.
def fisher_ratio(w, X, y, lam):
    minus, plus = _means(X, y)
    return abs(w @ (plus - minus)) / (w @ _c(X, y, lam) @ w)


# %% prior_ratio_inverted -> shifted_towards_the_common_class
# Moves the threshold towards the commoner class; shows when the classes are unbalanced.
def lda_threshold(w, X, y, lam):
    a, b = (w @ mean for mean in _means(X, y))
    log_odds = np.log(np.sum(y == 1) / np.sum(y == -1))
    return (a + b) / 2 + (w @ _c(X, y, lam) @ w) * log_odds / (b - a)


# %% lam_assumes_unit_w -> ?
# Takes the variance as w'Sw + lam; shows with lam > 0, unbalanced classes and w not of length 1.
def lda_threshold(w, X, y, lam):
    a, b = (w @ mean for mean in _means(X, y))
    variance = w @ pooled_covariance(X, y) @ w + lam
    return (a + b) / 2 + variance * np.log(np.sum(y == -1) / np.sum(y == 1)) / (b - a)


# %% gap_from_label_weighted_sum -> ?
# Takes X'y for the gap of the means; shows with unbalanced classes and uncentred X.
def lda_direction(X, y, lam):
    return np.linalg.solve(_c(X, y, lam), X.T @ y)


# %% side_from_where_plus_mean_falls -> ?
# Assumes the +1 mean is on the +1 side of t; shows when +1 is rare and the classes overlap.
def lda_predict(X, y, X_test, lam):
    w = lda_direction(X, y, lam)
    t = lda_threshold(w, X, y, lam)
    plus_is_above = w @ _means(X, y)[1] > t
    return np.where((X_test @ w > t) == plus_is_above, 1, -1)
