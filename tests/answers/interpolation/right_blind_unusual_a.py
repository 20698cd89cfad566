import numpy as np


def fits_any_targets(X):
    # No row may be a combination of the rows before it.
    return all(np.linalg.matrix_rank(X[:m]) == m for m in range(len(X), 0, -1))


def fits_these_targets(X, y):
    # y must have no part in the left null space of X.
    X, y = X.astype(float), y.astype(float)
    rank = np.linalg.matrix_rank(X)
    lengths = np.linalg.norm(X, axis=0)
    U = np.linalg.svd(X / np.where(lengths > 0, lengths, 1))[0]
    return bool(np.linalg.norm(y @ U[:, rank:]) <= 1e-11 * np.linalg.norm(y))


def minimum_norm_fit(X, y):
    return nearest_perfect_fit(X, y, np.zeros(X.shape[1]))


def nearest_perfect_fit(X, y, w_start):
    # Meet the equations one at a time, along directions that leave the earlier ones met.
    w, basis = np.array(w_start, dtype=float), []
    for row, target in zip(X.astype(float), y):
        q = row
        for b in basis + basis:
            q = q - (q @ b) * b
        q = q / np.linalg.norm(q)
        w = w + q * (target - row @ w) / (row @ q)
        basis.append(q)
    return w


def errors_by_width(X_train, y_train, X_test, y_test, widths):
    W = np.zeros((X_train.shape[1], len(widths)))
    for j, n in enumerate(widths):
        U, s, Vt = np.linalg.svd(X_train[:, :n].astype(float), full_matrices=False)
        W[:n, j] = (y_train @ U / s) @ Vt
    return tuple(
        np.linalg.norm((A @ W).T - b, axis=1) ** 2 / len(b)
        for A, b in ((X_train, y_train), (X_test, y_test))
    )
