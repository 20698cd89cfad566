import numpy as np


# %% cross_product_not_centred -> products_not_centred
# Uses XᵀY with neither centred; shows when both have nonzero means.
def covariance_direction(X, Y):
    return np.linalg.svd(X.T @ Y, full_matrices=False)[0][:, 0]


# %% deflate_assumes_unit_score -> score_taken_for_unit_length
# Forgets to divide by t·t; shows when t is not of length 1.
def deflate(X, t):
    return X.astype(float) - np.outer(t, t @ X)


# %% score_coefficients_mapped_by_w -> score_weights_mapped_by_w
# Regresses on T, then maps back with W alone; shows when k > 1.
def pls_regression(X, Y, k):
    W, T = pls_components(X, Y, k)
    B = W @ np.linalg.lstsq(T, Y - Y.mean(0), rcond=None)[0]
    return Y.mean(0) - X.mean(0) @ B, B


# %% deflates_along_w -> deflated_along_the_direction
# Subtle: subtracts t wᵀ instead of regressing on t; shows when k > 1.
def pls_components(X, Y, k):
    residual, W, T = X - X.mean(0), [], []
    for _ in range(k):
        W.append(covariance_direction(residual, Y))
        T.append(residual @ W[-1])
        residual = residual - np.outer(T[-1], W[-1])
    return np.array(W).T, np.array(T).T


# %% outcomes_standardised -> ?
# Subtle: divides the outcomes by their SDs; shows with several outcomes on different scales.
def covariance_direction(X, Y):
    C = (X - X.mean(0)).T @ ((Y - Y.mean(0)) / Y.std(0))
    return np.linalg.svd(C, full_matrices=False)[0][:, 0]


# %% subjects_assumed_contiguous -> ?
# Subtle: cuts the folds wherever the label changes; shows when a subject's rows are scattered.
def pls_subject_errors(X, Y, subjects, max_k):
    errors = np.zeros(max_k)
    for rows in np.split(np.arange(len(X)), np.flatnonzero(np.diff(subjects)) + 1):
        for k in range(1, max_k + 1):
            b0, B = pls_regression(np.delete(X, rows, 0), np.delete(Y, rows, 0), k)
            errors[k - 1] += ((Y[rows] - b0 - X[rows] @ B) ** 2).sum()
    return errors / Y.size
