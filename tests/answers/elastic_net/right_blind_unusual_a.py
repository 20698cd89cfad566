import numpy as np


def elastic_net_loss(w, X, y, lam1, lam2):
    misses = [(target - np.dot(row, w)) ** 2 for row, target in zip(X, y)]
    return sum(misses) / len(misses) / 2 + sum(lam1 * abs(v) + lam2 * v * v / 2 for v in w)


def elastic_net_weight(x, y, lam1, lam2):
    pull, curve = np.mean(x * y), np.mean(x * x) + lam2
    return float(sorted([(pull - lam1) / curve, 0, (pull + lam1) / curve])[1])


def elastic_net_fit(X, y, lam1, lam2):
    # Accelerated proximal gradient, with restarts.
    m, n = X.shape
    H, b = X.T @ X / m + lam2 * np.eye(n), X.T @ y / m
    step = 1 / np.linalg.norm(H, 2)
    w, ahead, age = np.zeros(n), np.zeros(n), 0
    for _ in range(100_000):
        z = ahead - step * (H @ ahead - b)
        new = z - np.clip(z, -step * lam1, step * lam1)
        if np.abs(new - ahead).max() <= 1e-13 * max(1, np.abs(new).max()):
            break
        age = 0 if (ahead - new) @ (new - w) > 0 else age + 1
        w, ahead = new, new + age / (age + 3) * (new - w)
    return new


def weight_per_copy(x, y, copies, lam1, lam2):
    return elastic_net_weight(x, y, lam1, lam2 / copies) / copies


def weights_from_residual(X, residual, lam1, lam2):
    pulls = (X * residual[:, None]).mean(0)
    return np.select([pulls > lam1, pulls < -lam1], [pulls - lam1, pulls + lam1]) / lam2
