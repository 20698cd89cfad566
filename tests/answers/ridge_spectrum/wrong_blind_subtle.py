import numpy as np


# %% null_directions_dropped -> flat_directions_dropped
# Returns one eigenvalue per singular value; too few when N > M.
def ridge_eigenvalues(X, lam):
    return np.linalg.svd(X, compute_uv=False) ** 2 + lam


# %% singular_values_not_squared -> factors_of_unsquared_values
# Uses s / (s + lam); shows when lam > 0 and some s is neither 0 nor 1.
def shrinkage_factors(X, lam):
    s = np.linalg.svd(X, compute_uv=False)
    return np.pad(s / (s + lam), (0, X.shape[1] - len(s)))


# %% variance_from_trace_of_h -> variance_of_unsquared_factors
# Sums the factors instead of their squares for the variance; shows when lam > 0.
def ridge_bias_variance(X, w_true, noise_sd, lams):
    _, s, Vt = np.linalg.svd(X, full_matrices=False)
    f = s**2 / (s**2 + lams[:, None])
    return (((1 - f) * s * (Vt @ w_true)) ** 2).sum(1) / len(X), noise_sd**2 * f.sum(1) / len(X)


# %% degrees_from_matrix_norm -> ?
# Subtle: takes the Frobenius norm of H for its trace; shows when X has rank 2 or more.
def ridge_degrees_of_freedom(X, lam):
    return np.linalg.norm(X @ np.linalg.solve(X.T @ X + lam * np.eye(X.shape[1]), X.T))


# %% path_rotated_back_by_v -> turned_the_wrong_way
# Subtle: takes NumPy's Vᵀ for V when rotating back; shows when V is not symmetric.
def spectral_ridge_path(X, y, lams):
    _, _, Vt = np.linalg.svd(X)
    along = Vt @ X.T @ y / (ridge_eigenvalues(X, 0.0) + lams[:, None])
    return along @ Vt.T


# %% bias_averaged_before_squaring -> bias_averaged_then_squared
# Subtle: squares the mean bias of the rows; shows when the rows' biases differ.
def ridge_bias_variance(X, w_true, noise_sd, lams):
    signal, bias2, variance = X @ w_true, [], []
    for lam in lams:
        H = X @ np.linalg.solve(X.T @ X + lam * np.eye(X.shape[1]), X.T)
        bias2.append(np.mean(H @ signal - signal) ** 2)
        variance.append(noise_sd**2 * (H**2).sum() / len(X))
    return np.array(bias2), np.array(variance)
