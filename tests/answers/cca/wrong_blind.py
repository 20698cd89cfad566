import numpy as np


# %% mixed_ddof -> divisors_mixed
def paired_correlations(U, V):
    return np.array([np.cov(u, v)[0, 1] / (u.std() * v.std()) for u, v in zip(U.T, V.T)])


# %% not_rotated_back -> own_words
def inverse_square_root(C):
    U, s, Vt = np.linalg.svd(C)
    return U @ np.diag(s**-0.5)


# %% lam_after_dividing -> penalty_added_after_dividing
def canonical_directions(X, Y, k, lam):
    M = len(X)
    Xc, Yc = X - X.mean(0), Y - Y.mean(0)
    Rx = inverse_square_root(Xc.T @ Xc / M + lam * np.eye(X.shape[1]))
    Ry = inverse_square_root(Yc.T @ Yc / M + lam * np.eye(Y.shape[1]))
    U, _, Vt = np.linalg.svd(Rx @ (Xc.T @ Yc / M) @ Ry)
    return Rx @ U[:, :k], Ry @ Vt[:k].T


# %% columns_of_vt -> columns_of_vt_taken
def canonical_directions(X, Y, k, lam):
    M = len(X)
    Xc, Yc = X - X.mean(0), Y - Y.mean(0)
    Rx = inverse_square_root((Xc.T @ Xc + lam * np.eye(X.shape[1])) / M)
    Ry = inverse_square_root((Yc.T @ Yc + lam * np.eye(Y.shape[1])) / M)
    U, _, Vt = np.linalg.svd(Rx @ (Xc.T @ Yc / M) @ Ry)
    return Rx @ U[:, :k], Ry @ Vt[:, :k]


# %% unit_variance_variates -> variates_of_variance_one
def canonical_directions(X, Y, k, lam):
    M = len(X)
    Xc, Yc = X - X.mean(0), Y - Y.mean(0)
    Rx = inverse_square_root((Xc.T @ Xc + lam * np.eye(X.shape[1])) / M)
    Ry = inverse_square_root((Yc.T @ Yc + lam * np.eye(Y.shape[1])) / M)
    U, _, Vt = np.linalg.svd(Rx @ (Xc.T @ Yc / M) @ Ry)
    A, B = Rx @ U[:, :k], Ry @ Vt[:k].T
    return A / (Xc @ A).std(0), B / (Yc @ B).std(0)


# %% sorted_by_train -> pairs_ranked_by_correlation
def cca_train_test(X, Y, is_test, k, lam):
    A, B = canonical_directions(X[~is_test], Y[~is_test], k, lam)
    U, V = X @ A, Y @ B
    r_train = paired_correlations(U[~is_test], V[~is_test])
    r_test = paired_correlations(U[is_test], V[is_test])
    order = np.argsort(-r_train)
    return r_train[order], r_test[order]


# %% absolute_test -> test_signs_dropped
def cca_train_test(X, Y, is_test, k, lam):
    A, B = canonical_directions(X[~is_test], Y[~is_test], k, lam)
    U, V = X @ A, Y @ B
    r_train = paired_correlations(U[~is_test], V[~is_test])
    r_test = paired_correlations(U[is_test], V[is_test])
    return np.abs(r_train), np.abs(r_test)


# %% capped_at_the_end -> only_the_count_capped
def perfect_pairs(m, n, q):
    return max(0, min(n + q - (m - 1), m - 1))
