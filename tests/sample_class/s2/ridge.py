import numpy as np


def ridge_loss(w: np.ndarray, X: np.ndarray, y: np.ndarray, lam: float) -> float:
    residual = y - X @ w
    return float(residual @ residual + lam * (w @ w)) / (2 * len(y))


def ridge_gradient(w: np.ndarray, X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    return (X.T @ (X @ w - y) + lam * w) / len(y)


def normal_equations(X: np.ndarray, y: np.ndarray, lam: float) -> tuple[np.ndarray, np.ndarray]:
    return X.T @ X + lam * np.eye(X.shape[1]), X.T @ y


def ridge_fit(X: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    return np.linalg.solve(*normal_equations(X, y, lam))


def augment(X: np.ndarray, y: np.ndarray, lam: float) -> tuple[np.ndarray, np.ndarray]:
    n_features = X.shape[1]
    X_aug = np.vstack([X, lam * np.eye(n_features)])
    return X_aug, np.concatenate([y, np.zeros(n_features)])


def ridge_fit_intercept(X: np.ndarray, y: np.ndarray, lam: float) -> tuple[float, np.ndarray]:
    # The best w0 puts the fit through the means, so centring removes it from the problem.
    X_mean, y_mean = X.mean(axis=0), y.mean()
    w = ridge_fit(X - X_mean, y - y_mean, lam)
    return float(y_mean - X_mean @ w), w
