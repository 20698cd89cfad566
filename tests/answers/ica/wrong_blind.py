import numpy as np


# %% no_root -> divided_by_variances
def whitening_matrix(X, k):
    mean = X.mean(0)
    Xc = X - mean
    vals, vecs = np.linalg.eigh(Xc.T @ Xc / len(X))
    return mean, vecs[:, -k:] / vals[-k:]


# %% epsilon -> epsilon_added_to_variances
def whitening_matrix(X, k):
    mean = X.mean(0)
    Xc = X - mean
    vals, vecs = np.linalg.eigh(Xc.T @ Xc / len(X))
    return mean, vecs[:, -k:] / np.sqrt(vals[-k:] + 1e-2)


# %% abs_not_square -> difference_not_squared
def non_gaussianity(S):
    return np.abs(np.log(np.cosh(S)).mean(axis=0) - 0.3746)


# %% force_rotation -> reflection_made_a_rotation
def nearest_orthogonal(A):
    U, _, Vt = np.linalg.svd(A)
    if np.linalg.det(U @ Vt) < 0:
        U[:, -1] *= -1
    return U @ Vt


# %% one_slope_for_all -> one_slope_for_all_columns
def fastica_step(Z, W):
    G = np.tanh(Z @ W)
    new = Z.T @ G / len(Z) - W * (1 - G**2).mean()
    return nearest_orthogonal(new)


# %% square_of_mean -> tanh_averaged_before_squaring
def fastica_step(Z, W):
    G = np.tanh(Z @ W)
    new = Z.T @ G / len(Z) - W * (1 - G.mean(axis=0) ** 2)
    return nearest_orthogonal(new)


# %% stops_at_first_settled_column -> stops_when_one_column_rests
def fastica(Z, W_start):
    W = W_start
    for _ in range(100):
        new = fastica_step(Z, W)
        done = np.abs(np.abs(np.diag(new.T @ W)) - 1).min() < 1e-4
        W = new
        if done:
            break
    return W


# %% always_from_start -> stops_after_one_step
def fastica(Z, W_start):
    W = W_start
    for _ in range(100):
        new = fastica_step(Z, W_start)
        done = np.abs(np.abs(np.diag(new.T @ W)) - 1).max() < 1e-6
        W = new
        if done:
            break
    return W
