from collections.abc import Callable

import numpy as np

Folds = list[tuple[np.ndarray, np.ndarray]]
Split = tuple[np.ndarray, np.ndarray, np.ndarray]


def house_study_repaired(
    fit: Callable, X: np.ndarray, y: np.ndarray, train: np.ndarray, test: np.ndarray
) -> float:
    Z = (X - np.median(X[train], axis=0)) / np.ptp(X[train], axis=0)
    predict = fit(Z[train], y[train])
    return np.mean((predict(Z[test]) - y[test]) ** 2)


def gene_study_repaired(fit: Callable, X: np.ndarray, y: np.ndarray, k: int, folds: Folds) -> float:
    scores = []
    for train, test in folds:
        strength = np.abs((y[train] - y[train].mean()) @ X[train])
        genes = np.argsort(-strength)[:k]
        predict = fit(X[train][:, genes], y[train])
        scores.append(np.mean((predict(X[test][:, genes]) - y[test]) ** 2))
    return float(np.mean(scores))


def engine_study_repaired(
    fit: Callable, X: np.ndarray, y: np.ndarray, split: Split, candidates: list[float]
) -> float:
    train, validation, test = split
    models = [fit(X[train], y[train], candidate) for candidate in candidates]
    errors = [np.mean((predict(X[validation]) - y[validation]) ** 2) for predict in models]
    known = np.concatenate([train, validation])
    predict = fit(X[known], y[known], candidates[np.argmin(errors)])
    return np.mean((predict(X[test]) - y[test]) ** 2)


def patient_study_repaired(
    fit: Callable, X: np.ndarray, y: np.ndarray, patients: np.ndarray
) -> float:
    predictions = np.empty(len(y))
    for row in range(len(y)):
        others = patients != patients[row]
        predictions[row] = fit(X[others], y[others])(X[[row]])[0]
    return np.mean((predictions - y) ** 2)


def survey_study_repaired(
    fit: Callable, X: np.ndarray, y: np.ndarray, train: np.ndarray, test: np.ndarray
) -> float:
    tested = {tuple(row) for row in X[test]}
    keep = [i for i in train if tuple(X[i]) not in tested]
    predict = fit(X[keep], y[keep])
    return np.mean((predict(X[test]) - y[test]) ** 2)
