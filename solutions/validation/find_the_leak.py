"""Five studies that run without error, and report scores that they have not earned.

Each `..._study` is given, and has one leak: its model gains from something that it could not have
in real use. Find the leak. Then copy the code into `..._study_repaired`, and mend it.

Change only what leaks. A repair scores the same rows in the same way, keeps every step of the
method, and lets each model learn from every row that it fairly may. Then there is one right score.

`predict = fit(X_rows, y_rows)` trains a model. `predict(X_rows)` takes (P, N) rows and gives (P,)
predictions. train, validation and test are arrays of row indices, with no index in common. Rows
that are in none of them are not to be used.

X is (M, N), with one row per sample, and y is (M,). Both may hold integers. No function may change
its arguments. Use NumPy only: scikit-learn and SciPy are off limits.
"""

from collections.abc import Callable

import numpy as np

Folds = list[tuple[np.ndarray, np.ndarray]]
Split = tuple[np.ndarray, np.ndarray, np.ndarray]


def mean_plus_first_feature(X: np.ndarray, y: np.ndarray, slope: float = 1.0) -> Callable:
    """Given: a toy `fit` for the worked examples."""
    return lambda X_new: y.mean() + slope * X_new[:, 0]


def house_study(
    fit: Callable, X: np.ndarray, y: np.ndarray, train: np.ndarray, test: np.ndarray
) -> float:
    """Given: how well will we price houses that are not yet on the market?

    The features come in many units, so they are scaled. None is constant in the training rows.
    """
    Z = (X - np.median(X, axis=0)) / np.ptp(X, axis=0)
    predict = fit(Z[train], y[train])
    return np.mean((predict(Z[test]) - y[test]) ** 2)


def house_study_repaired(
    fit: Callable, X: np.ndarray, y: np.ndarray, train: np.ndarray, test: np.ndarray
) -> float:
    """Repair `house_study`.

    Returns score, the mean squared error on the test rows.

    >>> X, y = np.array([[0], [2], [9]]), np.array([1, 3, 4])
    >>> float(house_study_repaired(mean_plus_first_feature, X, y, np.array([0, 1]), np.array([2])))
    4.0
    """
    ### BEGIN SOLUTION
    Z = (X - np.median(X[train], axis=0)) / np.ptp(X[train], axis=0)
    predict = fit(Z[train], y[train])
    return np.mean((predict(Z[test]) - y[test]) ** 2)
    ### END SOLUTION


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


def gene_study_repaired(fit: Callable, X: np.ndarray, y: np.ndarray, k: int, folds: Folds) -> float:
    """Repair `gene_study`.

    Returns score, the mean of the folds' mean squared errors.

    >>> X, y = np.array([[0, 1], [2, 1], [1, 9]]), np.array([1, 3, 8])
    >>> folds = [(np.array([0, 1]), np.array([2]))]
    >>> float(gene_study_repaired(mean_plus_first_feature, X, y, 1, folds))
    25.0
    """
    ### BEGIN SOLUTION
    scores = []
    for train, test in folds:
        strength = np.abs((y[train] - y[train].mean()) @ X[train])
        genes = np.argsort(-strength)[:k]
        predict = fit(X[train][:, genes], y[train])
        scores.append(np.mean((predict(X[test][:, genes]) - y[test]) ** 2))
    return float(np.mean(scores))
    ### END SOLUTION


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


def engine_study_repaired(
    fit: Callable, X: np.ndarray, y: np.ndarray, split: Split, candidates: list[float]
) -> float:
    """Repair `engine_study`.

    Returns score, the mean squared error on the test rows.

    >>> X, y = np.array([[0], [1], [2]]), np.array([1, 3, 12])
    >>> split = np.array([0]), np.array([1]), np.array([2])
    >>> float(engine_study_repaired(mean_plus_first_feature, X, y, split, [5, 2]))
    36.0
    """
    ### BEGIN SOLUTION
    train, validation, test = split
    models = [fit(X[train], y[train], candidate) for candidate in candidates]
    errors = [np.mean((predict(X[validation]) - y[validation]) ** 2) for predict in models]
    known = np.concatenate([train, validation])
    predict = fit(X[known], y[known], candidates[np.argmin(errors)])
    return np.mean((predict(X[test]) - y[test]) ** 2)
    ### END SOLUTION


def patient_study(fit: Callable, X: np.ndarray, y: np.ndarray, patients: np.ndarray) -> float:
    """Given: how well will we read blood pressure from the scans of people we have never met?

    Each row is a scan. patients is (M,), and holds the number of the person who was scanned.
    """
    predictions = np.empty(len(y))
    for row in range(len(y)):
        held_out = np.arange(len(y)) == row
        predictions[held_out] = fit(X[~held_out], y[~held_out])(X[held_out])
    return np.mean((predictions - y) ** 2)


def patient_study_repaired(
    fit: Callable, X: np.ndarray, y: np.ndarray, patients: np.ndarray
) -> float:
    """Repair `patient_study`.

    Returns score, the mean of the M squared errors.

    >>> X, y, patients = np.zeros((3, 1)), np.array([1, 1, 4]), np.array([8, 8, 3])
    >>> float(patient_study_repaired(mean_plus_first_feature, X, y, patients))
    9.0
    """
    ### BEGIN SOLUTION
    predictions = np.empty(len(y))
    for patient in np.unique(patients):
        held_out = patients == patient
        predictions[held_out] = fit(X[~held_out], y[~held_out])(X[held_out])
    return np.mean((predictions - y) ** 2)
    ### END SOLUTION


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


def survey_study_repaired(
    fit: Callable, X: np.ndarray, y: np.ndarray, train: np.ndarray, test: np.ndarray
) -> float:
    """Repair `survey_study`. Leave alone whatever is untidy but does not leak.

    Returns score, the mean squared error on the test rows.

    >>> X, y = np.array([[0], [1], [1]]), np.array([2, 6, 6])
    >>> float(survey_study_repaired(mean_plus_first_feature, X, y, np.array([0, 1]), np.array([2])))
    9.0
    """
    ### BEGIN SOLUTION
    tested = {tuple(row) for row in X[test]}
    unseen = [row for row in train if tuple(X[row]) not in tested]
    predict = fit(X[unseen], y[unseen])
    return np.mean((predict(X[test]) - y[test]) ** 2)
    ### END SOLUTION
