import numpy as np


def stable_sigmoid(s: np.ndarray) -> np.ndarray:
    return 0.5 * (1 + np.tanh(s / 2))


def logistic_objective(w0: float, w: np.ndarray, X: np.ndarray, y: np.ndarray, lam: float) -> float:
    m = y * (X @ w + w0)
    return np.mean(np.maximum(-m, 0) + np.log1p(np.exp(-np.abs(m)))) + lam * (w @ w) / (2 * len(y))


def logistic_gradient(
    w0: float, w: np.ndarray, X: np.ndarray, y: np.ndarray, lam: float
) -> tuple[float, np.ndarray]:
    r = stable_sigmoid(X @ w + w0) - (y == 1)
    return r.mean(), (r @ X + lam * w) / len(y)


def logistic_fit(X: np.ndarray, y: np.ndarray, lam: float) -> tuple[float, np.ndarray]:
    w0, w = 0.0, np.zeros(X.shape[1])
    for _ in range(2000):
        g0, g = logistic_gradient(w0, w, X, y, lam)
        if max(abs(g0), np.abs(g).max()) <= 1e-4:
            break
        w0, w = w0 - 0.5 * g0, w - 0.5 * g
    return w0, w


def calibration_table(
    p: np.ndarray, y: np.ndarray, n_bins: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    bins = np.digitize(p, np.linspace(0, 1, n_bins + 1)[1:-1])
    counts = np.bincount(bins, minlength=n_bins)
    with np.errstate(invalid="ignore"):
        return (
            counts,
            np.bincount(bins, p, n_bins) / counts,
            np.bincount(bins, y == 1, n_bins) / counts,
        )
