import numpy as np


# %% distance_not_squared -> distance_not_squared
# Uses the distance, not its square; shows for any distance other than 0 or 1.
def rbf_gram(A, B, gamma):
    return np.exp(-gamma * np.linalg.norm(A[:, None, :] - B[None, :, :], axis=2))


# %% lam_added_everywhere -> lam_on_every_entry
# Adds lam to every entry of K, not to its diagonal; shows whenever M > 1.
def dual_coefficients(K, y, lam):
    return np.linalg.lstsq(K + lam, y, rcond=None)[0]


# %% intercept_not_added_back -> mean_label_not_added_back
# Never adds mean(y) to the scores; shows when the classes are unbalanced.
def kernel_ridge_scores(K_train, K_test, y, lam):
    train, test = centre_grams(K_train, K_test)
    return test @ dual_coefficients(train, y - y.mean(), lam)


# %% test_row_means_pooled -> constant_offset
# Subtracts the mean of all K_test in place of each row's own mean; shows when P > 1.
def centre_grams(K_train, K_test):
    columns, grand = K_train.mean(axis=0), K_train.mean()
    train = K_train - columns - columns[:, None] + grand
    return train, K_test - columns - K_test.mean() + grand


# %% ridge_truncated_in_integer_gram -> integer_input
# Writes lam into the diagonal of a copy of K; shows for an integer K and a fractional lam.
def dual_coefficients(K, y, lam):
    system = K.copy()
    np.fill_diagonal(system, np.diag(K) + lam)
    return np.linalg.solve(system, y)


# %% targets_centred_without_intercept -> misused_argument
# Centres y although the model has no intercept; shows when mean(y) is not 0.
def wide_ridge_weights(X, y, lam):
    return X.T @ dual_coefficients(linear_gram(X, X), y - y.mean(), lam)
