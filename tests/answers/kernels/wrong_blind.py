import numpy as np


# %% rbf_plain_distance -> distance_not_squared
def rbf_gram(A, B, gamma):
    return np.exp(-gamma * np.linalg.norm(A[:, None] - B[None], axis=2))


# %% rbf_cross_term_once -> cross_term_not_doubled
def rbf_gram(A, B, gamma):
    return np.exp(-gamma * ((A**2).sum(1)[:, None] + (B**2).sum(1) - A @ B.T))


# %% dual_lam_on_every_entry -> lam_on_every_entry
def dual_coefficients(K, y, lam):
    return np.linalg.lstsq(K + lam, y, rcond=None)[0]


# %% dual_diagonal_in_integer_copy -> integer_input
def dual_coefficients(K, y, lam):
    A = K.copy()
    for i in range(len(y)):
        A[i, i] += lam
    return np.linalg.solve(A, y)


# %% wide_centres_first -> wide_rows_centred
def wide_ridge_weights(X, y, lam):
    Z = X - X.mean(0)
    return Z.T @ dual_coefficients(Z @ Z.T, y - y.mean(), lam)


# %% centre_test_grand_mean -> overall_mean_from_test_gram
def centre_grams(K_train, K_test):
    c = K_train.mean(0)
    return (
        K_train - c - c[:, None] + c.mean(),
        K_test - c - K_test.mean(1, keepdims=True) + K_test.mean(),
    )


# %% scores_raw_test_gram -> scored_with_raw_gram
def kernel_ridge_scores(K_train, K_test, y, lam):
    Kc, _ = centre_grams(K_train, K_test)
    return y.mean() + K_test @ dual_coefficients(Kc, y - y.mean(), lam)


# %% scores_centre_y_only -> only_labels_centred
def kernel_ridge_scores(K_train, K_test, y, lam):
    return y.mean() + K_test @ dual_coefficients(K_train, y - y.mean(), lam)
