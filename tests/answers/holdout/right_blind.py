from collections.abc import Callable

import numpy as np

Split = tuple[np.ndarray, np.ndarray, np.ndarray]


def holdout_split(n: int, n_validation: int, n_test: int, rng: np.random.Generator) -> Split:
    idx = np.arange(n)
    rng.shuffle(idx)
    test, validation, train = np.split(idx, [n_test, n_test + n_validation])
    return np.sort(train), np.sort(validation), np.sort(test)


def validation_mses(
    fit: Callable,
    X: np.ndarray,
    y: np.ndarray,
    train: np.ndarray,
    validation: np.ndarray,
    candidates: list[float],
) -> np.ndarray:
    models = [fit(X[train], y[train], c) for c in candidates]
    preds = np.array([m(X[validation]) for m in models], dtype=float)
    return ((preds - y[validation]) ** 2).mean(axis=1)


def choose_refit_test(
    fit: Callable, X: np.ndarray, y: np.ndarray, split: Split, candidates: list[float]
) -> tuple[float, float]:
    train, validation, test = split
    best = candidates[validation_mses(fit, X, y, train, validation, candidates).argmin()]
    return best, validation_mses(fit, X, y, np.union1d(train, validation), test, [best])[0]


def mse_with_standard_error(y: np.ndarray, predictions: np.ndarray) -> tuple[float, float]:
    sq = (y.astype(float) - predictions) ** 2
    return sq.mean(), np.sqrt(sq.var(ddof=1) / sq.size)
