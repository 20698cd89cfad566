import numpy as np


def _accelerate(step, n):
    """The fixed point of a proximal gradient step, by momentum with restarts."""
    w, ahead, age = np.zeros(n), np.zeros(n), 0
    for _ in range(100_000):
        new = step(ahead)
        if np.abs(new - ahead).max() <= 1e-12 * max(1, np.abs(new).max()):
            break
        age = 0 if (ahead - new) @ (new - w) > 0 else age + 1
        w, ahead = new, new + age / (age + 3) * (new - w)
    return new


def _differences(edges, n):
    eye = np.eye(n)
    return np.array([eye[j] - eye[i] for i, j in edges]).reshape(-1, n)


def group_lasso_penalty(w, groups, lam):
    members = {}
    for label, value in zip(groups.tolist(), w.tolist()):
        members.setdefault(label, []).append(value * value)
    return lam * sum((len(squares) * sum(squares)) ** 0.5 for squares in members.values())


def group_shrink(z, groups, lam):
    same = groups[:, None] == groups
    rms = np.sqrt(same @ np.square(z, dtype=float) / same.sum(1))
    return z - z * np.divide(lam, rms, out=np.ones(len(z)), where=rms > lam)


def group_lasso_fit(X, y, groups, lam):
    H, b = X.T @ X / len(y), X.T @ y / len(y)
    top = np.linalg.norm(H, 2)
    return _accelerate(lambda w: group_shrink(w + (b - H @ w) / top, groups, lam / top), len(b))


def graphnet_penalty(w, edges, lam1, lam2):
    return lam1 * sum(map(abs, w)) + sum(lam2 * (w[i] - w[j]) ** 2 / 2 for i, j in edges)


def _solve_by_dual(H, b, A, t):
    """Minimise wᵀHw / 2 − b·w + Σ t·|Aw|, through its dual, a quadratic on a box."""
    free, push = np.linalg.solve(H, b), np.linalg.solve(H, A.T)
    G, c = A @ push, A @ free
    top = np.linalg.norm(G, 2)
    return free - push @ _accelerate(lambda u: np.clip(u + (c - G @ u) / top, -t, t), len(A))


def graphnet_fit(X, y, edges, lam1, lam2):
    m, n = X.shape
    D = _differences(edges, n)
    return _solve_by_dual(X.T @ X / m + lam2 * D.T @ D, X.T @ y / m, np.eye(n), lam1)


def fused_lasso_penalty(w, edges, lam1, lam2):
    return lam1 * sum(map(abs, w)) + lam2 * sum(np.ptp(w[pair]) for pair in edges)


def fused_lasso_fit(X, y, edges, lam1, lam2):
    m, n = X.shape
    A = np.vstack([_differences(edges, n), np.eye(n)])
    t = np.r_[np.full(len(edges), lam2), np.full(n, lam1)]
    return _solve_by_dual(X.T @ X / m, X.T @ y / m, A, t)
