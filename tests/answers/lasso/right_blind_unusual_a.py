import numpy as np


def soft_threshold(z, t):
    z = np.asarray(z, dtype=float)
    return np.asarray(np.median([z - t, np.zeros_like(z), z + t], axis=0))


def lasso_sweep(w, X, y, lam):
    gram, target = (X.T @ X).tolist(), (X.T @ y).tolist()
    new = [float(v) for v in w]
    for j, row in enumerate(gram):
        new[j] = 0.0
        if row[j]:
            pull = target[j] - sum(g * v for g, v in zip(row, new))
            new[j] = float(soft_threshold(pull, len(y) * lam)) / row[j]
    return np.array(new)


def lasso_fit(X, y, lam):
    # Accelerated proximal gradient, with restarts, on columns of length 1.
    lengths = np.linalg.norm(X, axis=0)
    lengths[lengths == 0] = 1
    A = X / lengths
    H, b = A.T @ A, A.T @ y
    step = 1 / max(np.linalg.norm(H, 2), 1)
    cut = step * len(y) * lam / lengths
    w, ahead, age = np.zeros(len(b)), np.zeros(len(b)), 0
    for _ in range(100_000):
        z = ahead - step * (H @ ahead - b)
        new = z - np.clip(z, -cut, cut)
        if np.abs(new - ahead).max() <= 1e-12 * max(1, np.abs(new).max()):
            break
        age = 0 if (ahead - new) @ (new - w) > 0 else age + 1
        w, ahead = new, new + age / (age + 3) * (new - w)
    return new / lengths


def lasso_lam_max(X, y):
    return max(abs(float(np.mean(column * y))) for column in X.T)


def lasso_path(X, y, n_lams, ratio):
    lams = np.exp(np.log(lasso_lam_max(X, y)) + np.linspace(np.log(ratio), 0, n_lams))
    return lams[::-1], np.column_stack([lasso_fit(X, y, lam) for lam in lams]).T[::-1]
