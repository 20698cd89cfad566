import numpy as np


def pooled_covariance(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    a, b = X[y == 1], X[y == -1]
    return ((len(a) - 1) * np.cov(a.T) + (len(b) - 1) * np.cov(b.T)) / (len(y) - 2)


def fisher_ratio(w: np.ndarray, X: np.ndarray, y: np.ndarray, lam: float) -> float:
    z = X @ w
    gap = z[y == 1].mean() - z[y == -1].mean()
    return gap**2 / (w @ pooled_covariance(X, y) @ w + lam * w @ w)


def lda_direction(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    C = pooled_covariance(X, y) + lam * np.eye(X.shape[1])
    w = np.linalg.inv(C) @ (X[y == -1].mean(0) - X[y == 1].mean(0))
    return w / np.linalg.norm(w)


def lda_threshold(w: np.ndarray, X: np.ndarray, y: np.ndarray, lam: float) -> float:
    z = X @ w
    a, b = z[y == 1], z[y == -1]
    v = w @ pooled_covariance(X, y) @ w + lam * w @ w
    return (a.mean() ** 2 - b.mean() ** 2 + 2 * v * np.log(len(b) / len(a))) / (
        2 * (a.mean() - b.mean())
    )


def lda_predict(X: np.ndarray, y: np.ndarray, X_test: np.ndarray, lam: float) -> np.ndarray:
    w = lda_direction(X, y, lam)
    t = lda_threshold(w, X, y, lam)
    side = np.sign((X[y == 1].mean(0) - X[y == -1].mean(0)) @ w)
    return np.sign(side * (X_test @ w - t))
