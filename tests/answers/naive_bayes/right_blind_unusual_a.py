import math
import statistics

import numpy as np


def naive_bayes_fit(X, y, smoothing):
    groups = [X[y == label].T.astype(float).tolist() for label in (-1, 1)]
    priors = [len(group[0]) / len(y) for group in groups]
    means = [[statistics.fmean(column) for column in group] for group in groups]
    spreads = [[statistics.pvariance(column) + smoothing for column in group] for group in groups]
    return np.array(priors), np.array(means), np.array(spreads)


def naive_bayes_log_joint(priors, means, variances, X):
    per_class = []
    for prior, mean, variance in zip(priors, means, variances):
        sd = np.sqrt(variance)
        constant = math.log(prior) - math.fsum(np.log(sd * math.sqrt(math.tau)))
        per_class.append([constant - math.fsum(z * z) / 2 for z in (X - mean) / sd])
    return np.array(per_class).T


def naive_bayes_predict(priors, means, variances, X):
    table = naive_bayes_log_joint(priors, means, variances, X)
    return np.array([1, -1], dtype=np.int8)[table[:, ::-1].argmax(axis=1)]


def naive_bayes_posterior(log_joint):
    return np.exp(-np.logaddexp(0, log_joint[:, ::-1] - log_joint))


def posterior_with_copies(p, prior, copies):
    minus = copies * np.log1p(-p) - (copies - 1) * math.log1p(-prior)
    plus = copies * np.log(p) - (copies - 1) * math.log(prior)
    return naive_bayes_posterior(np.c_[minus, plus])[:, 1]
