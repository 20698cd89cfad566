import numpy as np


def label_correlations(X, y):
    return [np.corrcoef(column, y)[0, 1] if column.std() else 0 for column in X.T]


def top_k_features(X, y, k):
    return np.argpartition(np.square(label_correlations(X, y)), -k)[-k:]


def accuracy(fit, X, y, folds, select):
    guesses = np.zeros(len(y))
    for train, test in folds[::-1]:
        keep = np.isin(np.arange(X.shape[1]), select(train))
        guesses[test] = fit(X[train][:, keep], y[train])(X[:, keep])[test]
    return (guesses == y).mean()


def leaky_cv_accuracy(fit, X, y, k, folds):
    return accuracy(fit, X, y, folds, lambda train: top_k_features(X, y, k))


def honest_cv_accuracy(fit, X, y, k, folds):
    return accuracy(fit, X, y, folds, lambda train: top_k_features(X[train], y[train], k))
