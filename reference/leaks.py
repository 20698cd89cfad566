"""Five studies, each without its leak."""

from collections.abc import Callable

import numpy as np

from . import validation as schemes
from .validation import Folds, held_out_mse

folds_in_order = schemes.folds_in_order


def house_study_repaired(
    fit: Callable, X: np.ndarray, y: np.ndarray, train: np.ndarray, test: np.ndarray
) -> float:
    low, middle, high = np.percentile(X[train], [0, 50, 100], axis=0)
    return held_out_mse(fit, (X - middle) / (high - low), y, train, test)


def gene_study_repaired(fit: Callable, X: np.ndarray, y: np.ndarray, k: int, folds: Folds) -> float:
    def fit_with_screening(X: np.ndarray, y: np.ndarray) -> Callable:
        covariances = np.array([np.cov(column, y)[0, 1] for column in X.T])
        genes = np.argsort(-np.abs(covariances))[:k]
        predict = fit(X[:, genes], y)
        return lambda X_new: predict(X_new[:, genes])

    return float(schemes.fold_mses(fit_with_screening, X, y, folds).mean())


def engine_study_repaired(
    fit: Callable,
    X: np.ndarray,
    y: np.ndarray,
    split: tuple[np.ndarray, np.ndarray, np.ndarray],
    candidates: list[float],
) -> float:
    return schemes.choose_refit_test(fit, X, y, split, candidates)[1]


def patient_study_repaired(
    fit: Callable, X: np.ndarray, y: np.ndarray, patients: np.ndarray
) -> float:
    return schemes.pooled_mse(fit, X, y, schemes.leave_one_group_out(patients))


def survey_study_repaired(
    fit: Callable, X: np.ndarray, y: np.ndarray, train: np.ndarray, test: np.ndarray
) -> float:
    households = np.unique(X, axis=0, return_inverse=True)[1].ravel()
    return held_out_mse(fit, X, y, train[~np.isin(households[train], households[test])], test)
