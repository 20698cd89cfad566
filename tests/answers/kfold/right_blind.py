from collections.abc import Callable

import numpy as np

Folds = list[tuple[np.ndarray, np.ndarray]]


def fold_mses(fit: Callable, X: np.ndarray, y: np.ndarray, folds: Folds) -> np.ndarray:
    out = np.zeros(len(folds))
    for i, (tr, te) in enumerate(folds):
        e = y[te] - fit(X[tr], y[tr])(X[te])
        out[i] = e @ e / len(te)
    return out


def stratified_folds(labels: np.ndarray, k: int, rng: np.random.Generator) -> Folds:
    order = np.lexsort((rng.random(len(labels)), labels))
    which = np.empty(len(labels), int)
    which[order] = np.arange(len(labels)) % k
    return [(np.where(which != f)[0], np.where(which == f)[0]) for f in range(k)]


def loo_residuals(fit: Callable, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.array(
        [y[i] - fit(np.delete(X, i, 0), np.delete(y, i))(X[[i]])[0] for i in range(len(y))], float
    )


def loo_by_hat_matrix(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    H = X @ np.linalg.inv(X.T @ X) @ X.T
    h = np.diag(H)
    return (y - H @ y) / (1 - h), h


def fewest_fits(m: int, min_train: int, min_tested: int) -> int:
    if min_train + min_tested <= m:
        return 1
    return max(2, int(np.ceil(m / (m - min_train))))
