import numpy as np


def naive_bayes_fit(
    X: np.ndarray, y: np.ndarray, smoothing: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    parts = [X[y == c] for c in (-1, 1)]
    return (
        np.array([len(p) / len(X) for p in parts]),
        np.array([p.mean(0) for p in parts]),
        np.array([p.var(0) + smoothing for p in parts]),
    )


def naive_bayes_log_joint(
    priors: np.ndarray, means: np.ndarray, variances: np.ndarray, X: np.ndarray
) -> np.ndarray:
    cols = []
    for p, m, v in zip(priors, means, variances):
        cols.append(np.log(p) - 0.5 * np.sum(np.log(2 * np.pi * v) + (X - m) ** 2 / v, axis=1))
    return np.array(cols).T


def naive_bayes_predict(
    priors: np.ndarray, means: np.ndarray, variances: np.ndarray, X: np.ndarray
) -> np.ndarray:
    L = naive_bayes_log_joint(priors, means, variances, X)
    return 2 * (L[:, 1] >= L[:, 0]) - 1


def naive_bayes_posterior(log_joint: np.ndarray) -> np.ndarray:
    return np.exp(log_joint - np.logaddexp(log_joint[:, :1], log_joint[:, 1:]))


def posterior_with_copies(p: np.ndarray, prior: float, copies: int) -> np.ndarray:
    base = np.log(prior / (1 - prior))
    z = base + copies * (np.log(p / (1 - p)) - base)
    return 1 / (1 + np.exp(-z))
