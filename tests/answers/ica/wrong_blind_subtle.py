import numpy as np


# %% whitened_with_ddof_one -> whitened_by_sample_variance
# Uses np.cov, which divides by M − 1; shows on any X with few rows.
def whitening_matrix(X, k):
    values, V = np.linalg.eigh(np.atleast_2d(np.cov(X.T)))
    return X.mean(0), V[:, ::-1][:, :k] / np.sqrt(values[::-1][:k])


# %% squares_before_averaging -> squared_before_averaging
# Squares each row's gap before taking the mean; shows unless all |s| are equal.
def non_gaussianity(S):
    return np.mean((np.log(np.cosh(S)) - 0.3746) ** 2, axis=0)


# %% gram_schmidt_instead_of_polar -> gram_schmidt
# Orthonormalises by QR, which favours the first column; shows on non-orthogonal columns.
def nearest_orthogonal(A):
    Q, R = np.linalg.qr(A)
    return Q * np.sign(np.diag(R))


# %% reflection_forced_to_rotation -> reflection_made_a_rotation
# Subtle: applies the Kabsch determinant correction; shows when det(A) < 0.
def nearest_orthogonal(A):
    U, _, Vt = np.linalg.svd(A)
    U[:, -1] *= np.sign(np.linalg.det(U @ Vt))
    return U @ Vt


# %% columns_normalised_before_polar -> ?
# Subtle: scales each new column to length 1 first; shows when the columns' lengths differ.
def fastica_step(Z, W):
    G = np.tanh(Z @ W)
    A = Z.T @ G / len(Z) - (1 - G**2).mean(0) * W
    return nearest_orthogonal(A / np.linalg.norm(A, axis=0))


# %% stops_when_any_column_settles -> stops_when_one_column_rests
# Subtle: stops once the stillest column has settled; shows with 3 or more unlike sources.
def fastica(Z, W_start):
    W = W_start
    for _ in range(100):
        W, old = fastica_step(Z, W), W
        if np.abs((W * old).sum(0)).max() > 1 - 1e-4:
            break
    return W
