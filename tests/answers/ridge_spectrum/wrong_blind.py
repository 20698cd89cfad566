import numpy as np


# %% svd_values_not_padded -> flat_directions_dropped
def ridge_eigenvalues(X, lam):
    return np.linalg.svd(X, compute_uv=False) ** 2 + lam


# %% condition_from_thin_svd -> condition_ignores_flat_directions
def ridge_condition_number(X, lam):
    e = np.linalg.svd(X, compute_uv=False) ** 2 + lam
    return e[0] / e[-1]


# %% lam_counted_twice -> lam_counted_twice
def shrinkage_factors(X, lam):
    s2 = ridge_eigenvalues(X, lam)
    return s2 / (s2 + lam)


# %% column_lengths_for_spectrum -> features_taken_for_directions
def ridge_degrees_of_freedom(X, lam):
    s2 = (X**2).sum(axis=0)
    return (s2 / (s2 + lam)).sum()


# %% eigenvectors_as_rows -> eigenvectors_read_as_rows
def spectral_ridge_path(X, y, lams):
    s2, V = np.linalg.eigh(X.T @ X)
    c = V @ (X.T @ y)
    return np.array([V.T @ (c / (s2 + lam)) for lam in lams])


# %% path_sorted -> penalties_sorted
def spectral_ridge_path(X, y, lams):
    s2, V = np.linalg.eigh(X.T @ X)
    c = V.T @ (X.T @ y)
    return np.array([V @ (c / (s2 + lam)) for lam in np.sort(lams)])


# %% mean_over_directions -> averaged_over_directions
def ridge_bias_variance(X, w_true, noise_sd, lams):
    U, s, _ = np.linalg.svd(X, full_matrices=False)
    c = U.T @ (X @ w_true)
    f = s**2 / (s**2 + lams[:, None])
    return ((1 - f) ** 2 * c**2).mean(axis=1), noise_sd**2 * (f**2).mean(axis=1)


# %% bias_of_the_weights -> bias_lacks_reach
def ridge_bias_variance(X, w_true, noise_sd, lams):
    _, s, Vt = np.linalg.svd(X, full_matrices=False)
    c = Vt @ w_true
    f = s**2 / (s**2 + lams[:, None])
    return ((1 - f) ** 2 * c**2).sum(axis=1) / len(X), noise_sd**2 * (f**2).sum(axis=1) / len(X)
