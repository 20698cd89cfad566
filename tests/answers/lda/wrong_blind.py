import numpy as np


# %% plain_average_of_covariances -> class_covariances_averaged
def pooled_covariance(X, y):
    return (np.cov(X[y == 1].T) + np.cov(X[y == -1].T)) / 2


# %% sizes_times_unbiased -> weighted_by_class_size
def pooled_covariance(X, y):
    return sum(np.sum(y == c) * np.cov(X[y == c].T) for c in (-1, 1)) / (len(y) - 2)


# %% centred_in_integer_copy -> integer_input
def pooled_covariance(X, y):
    Z = X.copy()
    for c in (-1, 1):
        Z[y == c] = X[y == c] - X[y == c].mean(0)
    return Z.T @ Z / (len(y) - 2)


# %% lam_added_to_variance -> lam_added_to_the_variance
def fisher_ratio(w, X, y, lam):
    d = X[y == 1].mean(0) - X[y == -1].mean(0)
    return (w @ d) ** 2 / (w @ pooled_covariance(X, y) @ w + lam)


# %% eigh_of_unsymmetric -> eigh_of_an_unsymmetric_matrix
def lda_direction(X, y, lam):
    d = X[y == 1].mean(0) - X[y == -1].mean(0)
    C = pooled_covariance(X, y) + lam * np.eye(len(d))
    return np.linalg.eigh(np.linalg.inv(C) @ np.outer(d, d))[1][:, -1]


# %% textbook_threshold_for_best_w -> direction_assumed_best
def lda_threshold(w, X, y, lam):
    z = X @ w
    return (z[y == 1].mean() + z[y == -1].mean()) / 2 - np.log(np.sum(y == 1) / np.sum(y == -1))


# %% gap_made_positive -> positive_class_assumed_higher
def lda_threshold(w, X, y, lam):
    a, b = X[y == 1] @ w, X[y == -1] @ w
    v = w @ pooled_covariance(X, y) @ w + lam * (w @ w)
    return (a.mean() + b.mean()) / 2 - v / abs(a.mean() - b.mean()) * np.log(len(a) / len(b))


# %% nearest_projected_mean -> cut_at_the_midpoint
def lda_predict(X, y, X_test, lam):
    w = lda_direction(X, y, lam)
    z = X_test @ w
    return np.where(abs(z - X[y == 1].mean(0) @ w) < abs(z - X[y == -1].mean(0) @ w), 1, -1)
