import numpy as np


# %% svd_of_uncentred_rows -> components_of_uncentred_rows
# Takes the SVD of the raw rows; shows when the column means are not 0.
def pcr_basis(X_train, k):
    return X_train.mean(0), np.linalg.svd(X_train, full_matrices=False)[2][:k]


# %% intercept_not_shifted -> intercept_carried_over
# Keeps b0 as the intercept on raw features; shows when mean·w is not 0.
def pcr_weight_map(b0, b, mean, components):
    return b0, b @ components


# %% scores_centred_on_own_mean -> centred_by_own_mean
# Centres X on its own mean and not the one given; shows on rows other than the training rows.
def pcr_scores(X, mean, components):
    return (X - X.mean(0)) @ components.T


# %% one_length_for_all_columns -> ?
# Subtle: divides by the mean square of all of T; shows when k > 1 and the lengths differ.
def lasso_on_scores(T, y, lam):
    pull = T.T @ y / len(y)
    return y.mean(), np.sign(pull) * np.maximum(np.abs(pull) - lam, 0) / np.mean(T**2)


# %% trains_on_complement_of_test -> trained_on_all_other_rows
# Subtle: trains on all rows outside test; shows when a fold leaves some rows unused.
def lasso_pcr_cv_mse(X, y, folds, k, lam):
    errors = []
    for _, test in folds:
        w0, w = lasso_pcr_fit(np.delete(X, test, 0), np.delete(y, test), k, lam)
        errors.append(np.mean((y[test] - w0 - X[test] @ w) ** 2))
    return np.array(errors)


# %% survivors_matched_to_first_components -> ?
# Subtle: pairs the nonzero b with the first components; shows when a 0 precedes a nonzero.
def lasso_pcr_fit(X, y, k, lam):
    mean, components = pcr_basis(X, k)
    b0, b = lasso_on_scores(pcr_scores(X, mean, components), y, lam)
    kept = b[b != 0]
    w = kept @ components[: len(kept)]
    return b0 - mean @ w, w
