import numpy as np


def ridge_eigenvalues(X, lam):
    return np.linalg.eigvalsh(X.T @ X + lam * np.eye(X.shape[1]))[::-1]


def ridge_condition_number(X, lam):
    e = ridge_eigenvalues(X, lam)
    return e[0] / e[-1]


def shrinkage_factors(X, lam):
    s2 = np.clip(np.linalg.eigvalsh(X.T @ X)[::-1], 0, None)
    return s2 / (s2 + lam)


def ridge_degrees_of_freedom(X, lam):
    return shrinkage_factors(X, lam).sum()


def spectral_ridge_path(X, y, lams):
    s2, V = np.linalg.eigh(X.T @ X)
    c = V.T @ (X.T @ y)
    return np.array([V @ (c / (s2 + lam)) for lam in lams])


def ridge_bias_variance(X, w_true, noise_sd, lams):
    U, s, _ = np.linalg.svd(X, full_matrices=False)
    c = U.T @ (X @ w_true)
    f = s**2 / (s**2 + lams[:, None])
    return ((1 - f) ** 2 * c**2).sum(axis=1) / len(X), noise_sd**2 * (f**2).sum(axis=1) / len(X)
