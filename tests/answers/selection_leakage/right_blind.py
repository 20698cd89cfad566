from collections.abc import Callable

import numpy as np

Folds = list[tuple[np.ndarray, np.ndarray]]


def label_correlations(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    r = np.zeros(X.shape[1])
    for j in range(X.shape[1]):
        if X[:, j].min() < X[:, j].max():
            r[j] = np.corrcoef(X[:, j], y)[0, 1]
    return r


def top_k_features(X: np.ndarray, y: np.ndarray, k: int) -> np.ndarray:
    return np.argpartition(np.abs(label_correlations(X, y)), -k)[-k:]


def leaky_cv_accuracy(fit: Callable, X: np.ndarray, y: np.ndarray, k: int, folds: Folds) -> float:
    Z = X[:, top_k_features(X, y, k)]
    return sum((fit(Z[a], y[a])(Z[b]) == y[b]).sum() for a, b in folds) / len(y)


def honest_cv_accuracy(fit: Callable, X: np.ndarray, y: np.ndarray, k: int, folds: Folds) -> float:
    hits = []
    for a, b in folds:
        Z = X[:, top_k_features(X[a], y[a], k)]
        hits.extend(fit(Z[a], y[a])(Z[b]) == y[b])
    return np.mean(hits)
