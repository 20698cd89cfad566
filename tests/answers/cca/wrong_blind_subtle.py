import numpy as np


# %% cosine_without_centring -> cosine_for_correlation
# Takes the cosine of the raw columns; shows whenever a column's mean is not 0.
def paired_correlations(U, V):
    return (U * V).sum(0) / (np.linalg.norm(U, axis=0) * np.linalg.norm(V, axis=0))


# %% whitener_not_rotated_back -> not_rotated_back
# Leaves out the last Vᵀ, so R is not symmetric; shows on any C that is not diagonal.
def inverse_square_root(C):
    values, V = np.linalg.eigh(C)
    return V / np.sqrt(values)


# %% centring_costs_no_dimension -> centring_forgotten
# Uses m, not m − 1, as the dimension of the centred space; shows when n + q >= m.
def perfect_pairs(m, n, q):
    return max(0, min(n, m) + min(q, m) - m)


# %% penalty_not_divided_by_m -> penalty_added_after_dividing
# Subtle: adds lam·I after dividing by M; shows whenever lam > 0.
def canonical_directions(X, Y, k, lam):
    Xc, Yc, m = X - X.mean(0), Y - Y.mean(0), len(X)
    Rx = inverse_square_root(Xc.T @ Xc / m + lam * np.eye(X.shape[1]))
    Ry = inverse_square_root(Yc.T @ Yc / m + lam * np.eye(Y.shape[1]))
    U, _, Vt = np.linalg.svd(Rx @ (Xc.T @ Yc / m) @ Ry)
    return Rx @ U[:, :k], Ry @ Vt[:k].T


# %% pairs_resorted_by_training_r -> pairs_ranked_by_correlation
# Subtle: re-sorts the pairs by r_train; shows when lam > 0 makes r_train non-monotonic.
def cca_train_test(X, Y, is_test, k, lam):
    A, B = canonical_directions(X[~is_test], Y[~is_test], k, lam)
    r_train = paired_correlations(X[~is_test] @ A, Y[~is_test] @ B)
    r_test = paired_correlations(X[is_test] @ A, Y[is_test] @ B)
    order = np.argsort(-r_train)
    return r_train[order], r_test[order]


# %% capped_only_by_sample_count -> only_the_count_capped
# Subtle: caps the count at m − 1 but not at n and q; shows when just one of them is m or more.
def perfect_pairs(m, n, q):
    return min(m - 1, max(0, n + q - (m - 1)))
