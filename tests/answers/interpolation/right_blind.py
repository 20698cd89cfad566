import numpy as np


def fits_any_targets(X: np.ndarray) -> bool:
    return np.linalg.matrix_rank(X) == len(X)


def fits_these_targets(X: np.ndarray, y: np.ndarray) -> bool:
    return np.linalg.matrix_rank(np.c_[X, y]) == np.linalg.matrix_rank(X)


def minimum_norm_fit(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return X.T @ np.linalg.inv(X @ X.T) @ y


def nearest_perfect_fit(X: np.ndarray, y: np.ndarray, w_start: np.ndarray) -> np.ndarray:
    return w_start + minimum_norm_fit(X, y - X @ w_start)


def errors_by_width(
    X_train: np.ndarray,
    y_train: np.ndarray,
    X_test: np.ndarray,
    y_test: np.ndarray,
    widths: list[int],
) -> tuple[np.ndarray, np.ndarray]:
    train, test = [], []
    for n in widths:
        A = X_train[:, :n]
        w = np.linalg.solve(A.T @ A, A.T @ y_train) if n < len(A) else minimum_norm_fit(A, y_train)
        train.append(np.mean((A @ w - y_train) ** 2))
        test.append(np.mean((X_test[:, :n] @ w - y_test) ** 2))
    return np.array(train), np.array(test)
