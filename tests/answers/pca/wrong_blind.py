import numpy as np


# %% cov_default -> sample_variances
def principal_axes(X, k):
    mean = X.mean(axis=0)
    vals, vecs = np.linalg.eigh(np.atleast_2d(np.cov(X, rowvar=False)))
    order = np.argsort(vals)[::-1][:k]
    return mean, vecs[:, order], vals[order]


# %% rows_of_eigh -> axes_along_the_wrong_index
def principal_axes(X, k):
    mean = X.mean(axis=0)
    vals, vecs = np.linalg.eigh(np.atleast_2d(np.cov(X, rowvar=False, ddof=0)))
    order = np.argsort(vals)[::-1][:k]
    return mean, vecs[order].T, vals[order]


# %% top_k_ascending -> largest_variance_last
def principal_axes(X, k):
    mean = X.mean(axis=0)
    vals, vecs = np.linalg.eigh(np.atleast_2d(np.cov(X, rowvar=False, ddof=0)))
    order = np.argsort(vals)[-k:]
    return mean, vecs[:, order], vals[order]


# %% total_is_overall_variance -> total_is_n_pooled_variances
def explained_shares(X, k):
    variances = principal_axes(X, k)[2]
    return variances / (X.var() * X.shape[1])


# %% strictly_more -> share_must_be_exceeded
def components_needed(variances, share):
    kept = np.cumsum(variances / variances.sum())
    return np.argmax(kept > share) + 1


# %% closest_share -> nearest_share_taken
def components_needed(variances, share):
    kept = np.cumsum(variances / variances.sum())
    return np.argmin(np.abs(kept - share)) + 1


# %% own_mean -> centred_on_own_mean
def pca_encode(X, mean, W):
    return (X - X.mean(axis=0)) @ W


# %% test_mean -> mean_from_test_rows
def pca_test_loss(X_train, X_test, k):
    mean, W, _ = principal_axes(X_train, k)
    mean = X_test.mean(axis=0)
    rebuilt = pca_decode(pca_encode(X_test, mean, W), mean, W)
    return np.mean(np.linalg.norm(X_test - rebuilt, axis=1) ** 2)
