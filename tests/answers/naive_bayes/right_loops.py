import math
from statistics import fmean, pvariance


def naive_bayes_fit(X, y, smoothing):
    priors, means, variances = [], [], []
    for label in sorted(set(y)):
        rows = [row for row, own in zip(X.tolist(), y) if own == label]
        priors.append(len(rows) / len(y))
        means.append([fmean(column) for column in zip(*rows)])
        variances.append([pvariance(column) + smoothing for column in zip(*rows)])
    return priors, means, variances


def naive_bayes_log_joint(priors, means, variances, X):
    table = [[math.log(prior) for prior in priors] for _ in X]
    for i, row in enumerate(X):
        for c in range(2):
            for x, mean, variance in zip(row, means[c], variances[c]):
                table[i][c] -= (x - mean) ** 2 / (2 * variance)
                table[i][c] -= math.log(math.sqrt(2 * math.pi * variance))
    return table


def naive_bayes_predict(priors, means, variances, X):
    return [-1 if a > b else 1 for a, b in naive_bayes_log_joint(priors, means, variances, X)]


def squash(z):
    return (1 + math.tanh(z / 2)) / 2


def naive_bayes_posterior(log_joint):
    return [(squash(a - b), squash(b - a)) for a, b in log_joint]


def posterior_with_copies(p, prior, copies):
    start = math.log(prior) - math.log1p(-prior)
    return [squash(copies * math.log(q / (1 - q)) - (copies - 1) * start) for q in p]
