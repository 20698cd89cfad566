import numpy as np


def naive_bayes_fit(X, y, smoothing):
    masks = np.array([y < 0, y > 0], float)
    counts = masks.sum(1)[:, None]
    means = masks @ X / counts
    return masks.mean(1), means, masks @ X**2 / counts - means**2 + smoothing


def naive_bayes_log_joint(priors, means, variances, X):
    constant = np.log(priors) - 0.5 * (np.log(2 * np.pi * variances) + means**2 / variances).sum(1)
    return constant + X @ (means / variances).T - X**2 @ (0.5 / variances).T


def naive_bayes_predict(priors, means, variances, X):
    return 2 * (np.diff(naive_bayes_log_joint(priors, means, variances, X)).ravel() >= 0) - 1


def naive_bayes_posterior(log_joint):
    return 1 / (1 + np.exp(log_joint[:, ::-1] - log_joint))


def posterior_with_copies(p, prior, copies):
    against = (1 - prior) / prior
    return 1 / (1 + against * ((1 - p) / p / against) ** copies)
