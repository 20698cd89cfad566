import numpy as np


def system(X, lam):
    return X.T @ X + lam * np.eye(X.shape[1])


def hat(X, lam):
    return X @ np.linalg.inv(system(X, lam)) @ X.T


def ridge_eigenvalues(X, lam):
    return sorted(np.linalg.eig(system(X, lam))[0], reverse=True)


def ridge_condition_number(X, lam):
    return np.linalg.cond(system(X, lam))


def shrinkage_factors(X, lam):
    return [1 - lam / value for value in ridge_eigenvalues(X, lam)]


def ridge_degrees_of_freedom(X, lam):
    return np.matrix(hat(X, lam)).trace()


def spectral_ridge_path(X, y, lams):
    return [np.linalg.inv(system(X, lam)) @ X.T @ y for lam in lams]


def ridge_bias_variance(X, w_true, noise_sd, lams):
    bias2, variance = [], []
    for lam in lams:
        H = hat(X, lam)
        bias2.append(np.mean((H @ X @ w_true - X @ w_true) ** 2))
        variance.append(np.diag(noise_sd**2 * H @ H.T).mean())
    return bias2, variance
