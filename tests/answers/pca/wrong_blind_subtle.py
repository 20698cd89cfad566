import numpy as np


# %% variances_with_ddof_one -> sample_variances
# Divides the variances by M − 1; shows on any X with few rows.
def principal_axes(X, k):
    _, s, Vt = np.linalg.svd(X - X.mean(0), full_matrices=False)
    return X.mean(0), Vt[:k].T, s[:k] ** 2 / (len(X) - 1)


# %% shares_of_kept_variance -> shares_of_the_kept
# Divides by the variance of the k kept axes; shows when k is below the rank.
def explained_shares(X, k):
    variances = principal_axes(X, k)[2]
    return variances / variances.sum()


# %% mean_not_added_back -> mean_not_restored
# Forgets to add the mean; shows when the mean is not 0.
def pca_decode(scores, mean, W):
    return scores @ W.T


# %% share_must_be_exceeded -> share_must_be_exceeded
# Subtle: uses > for >=; shows when some k reaches the share exactly.
def components_needed(variances, share):
    return int(np.argmax(np.cumsum(variances) / variances.sum() > share)) + 1


# %% axes_ranked_by_feature_variance -> ?
# Subtle: takes the features' variances for the axes'; shows when the features are correlated.
def explained_shares(X, k):
    variances = np.sort(X.var(0))[::-1]
    return variances[:k] / variances.sum()


# %% scores_summed_before_squaring -> ?
# Subtle: sums the kept scores before squaring them in Pythagoras' rule; shows when k > 1.
def pca_test_loss(X_train, X_test, k):
    mean, W, _ = principal_axes(X_train, k)
    kept = pca_encode(X_test, mean, W).sum(1) ** 2
    return np.mean(((X_test - mean) ** 2).sum(1) - kept)
