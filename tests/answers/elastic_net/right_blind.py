import numpy as np


def soft(z, t):
    return np.where(z > t, z - t, np.where(z < -t, z + t, 0.0))


def elastic_net_loss(w, X, y, lam1, lam2):
    return np.mean((y - X @ w) ** 2) / 2 + lam1 * np.abs(w).sum() + lam2 * (w @ w) / 2


def elastic_net_weight(x, y, lam1, lam2):
    return float(soft(np.mean(x * y), lam1) / (np.mean(x * x) + lam2))


def elastic_net_fit(X, y, lam1, lam2):
    w = np.zeros(X.shape[1])
    for _ in range(1000):
        old = w.copy()
        for j, x in enumerate(X.T):
            w[j] = elastic_net_weight(x, y - X @ w + x * w[j], lam1, lam2)
        if np.abs(w - old).max() < 1e-8:
            break
    return w


def weight_per_copy(x, y, copies, lam1, lam2):
    return elastic_net_weight(x, y, lam1, lam2 / copies) / copies


def weights_from_residual(X, residual, lam1, lam2):
    return soft(X.T @ residual / len(X), lam1) / lam2
