import math
from collections.abc import Callable

import numpy as np

Folds = list[tuple[np.ndarray, np.ndarray]]
Split = tuple[np.ndarray, np.ndarray, np.ndarray]


def mean_plus_first_feature(X, y, slope=1.0):
    return lambda X_new: y.mean() + slope * X_new[:, 0]


def _score(predict, rows, targets):
    misses = [float(predict(r[None, :])[0]) - float(t) for r, t in zip(rows, targets)]
    return math.fsum(d * d for d in misses) / len(misses)


def house_study_repaired(fit, X, y, train, test):
    train = np.sort(train)
    low, middle, high = np.percentile(X[train].astype(float), [0, 50, 100], axis=0)

    def scale(rows):
        return (X[rows] - middle) / (high - low)

    return _score(fit(scale(train), y[train]), scale(test), y[test])


def gene_study_repaired(fit, X, y, k, folds):
    total = 0.0
    for train, test in reversed(folds):
        centred = y[train] - np.average(y[train])
        strength = [abs(np.dot(column, centred)) for column in X[train].T]
        genes = sorted(range(X.shape[1]), key=strength.__getitem__, reverse=True)[:k]
        total += _score(fit(X[np.ix_(train, genes)], y[train]), X[np.ix_(test, genes)], y[test])
    return total / len(folds)


def engine_study_repaired(fit, X, y, split, candidates):
    train, validation, test = split
    best = min(
        candidates, key=lambda c: _score(fit(X[train], y[train], c), X[validation], y[validation])
    )
    known = np.union1d(train, validation)
    return _score(fit(X[known], y[known], best), X[test], y[test])


def patient_study_repaired(fit, X, y, patients):
    total = 0.0
    for i, person in enumerate(patients):
        others = [j for j, p in enumerate(patients) if p != person]
        total += _score(fit(X[others], y[others]), X[i : i + 1], y[i : i + 1])
    return total / len(y)


def survey_study_repaired(fit, X, y, train, test):
    tested = {tuple(X[i].tolist()) for i in test}
    fair = sorted(i for i in train if tuple(X[i].tolist()) not in tested)
    return _score(fit(X[fair], y[fair]), X[test], y[test])


def house_study(
    fit: Callable, X: np.ndarray, y: np.ndarray, train: np.ndarray, test: np.ndarray
) -> float:
    """Given: how well will we price houses that are not yet on the market?

    The features come in many units, so they are scaled. None is constant in the training rows.
    """
    Z = (X - np.median(X, axis=0)) / np.ptp(X, axis=0)
    predict = fit(Z[train], y[train])
    return np.mean((predict(Z[test]) - y[test]) ** 2)


def gene_study(fit: Callable, X: np.ndarray, y: np.ndarray, k: int, folds: Folds) -> float:
    """Given: how well can k genes predict a new tumour's response to a drug?

    Each column is a gene, and all share one unit. folds is a list of (train, test) pairs.
    """
    strength = np.abs((y - y.mean()) @ X)
    genes = np.argsort(-strength)[:k]
    scores = []
    for train, test in folds:
        predict = fit(X[train][:, genes], y[train])
        scores.append(np.mean((predict(X[test][:, genes]) - y[test]) ** 2))
    return float(np.mean(scores))


def engine_study(
    fit: Callable, X: np.ndarray, y: np.ndarray, split: Split, candidates: list[float]
) -> float:
    """Given: how well will our tuned model predict the fuel use of new engines?

    Here `fit` takes a third argument: one of the candidates for a hyper-parameter.
    """
    train, validation, test = split
    models = [fit(X[train], y[train], candidate) for candidate in candidates]
    errors = [np.mean((predict(X[test]) - y[test]) ** 2) for predict in models]
    known = np.concatenate([train, validation])
    predict = fit(X[known], y[known], candidates[np.argmin(errors)])
    return np.mean((predict(X[test]) - y[test]) ** 2)


def patient_study(fit: Callable, X: np.ndarray, y: np.ndarray, patients: np.ndarray) -> float:
    """Given: how well will we read blood pressure from the scans of people we have never met?

    Each row is a scan. patients is (M,), and holds the number of the person who was scanned.
    """
    predictions = np.empty(len(y))
    for row in range(len(y)):
        held_out = np.arange(len(y)) == row
        predictions[held_out] = fit(X[~held_out], y[~held_out])(X[held_out])
    return np.mean((predictions - y) ** 2)


def survey_study(
    fit: Callable, X: np.ndarray, y: np.ndarray, train: np.ndarray, test: np.ndarray
) -> float:
    """Given: how well will we predict the spending of households that are not in the survey?

    The table was pasted together from several exports, which overlap, and then split at random.
    Two households may agree in some features, but never in all. Spending is rounded, so it often
    agrees.
    """
    predict = fit(X[train], y[train])
    return np.mean((predict(X[test]) - y[test]) ** 2)
