import numpy as np


def soft(z, t):
    return np.where(z > t, z - t, np.where(z < -t, z + t, 0.0))


def group_lasso_penalty(w, groups, lam):
    return lam * sum(
        np.sqrt(np.sum(groups == g)) * np.linalg.norm(w[groups == g]) for g in set(groups)
    )


def group_shrink(z, groups, lam):
    v = np.zeros(len(z))
    for g in np.unique(groups):
        m = groups == g
        n, t = np.linalg.norm(z[m]), lam * np.sqrt(m.sum())
        if n > t:
            v[m] = z[m] * (1 - t / n)
    return v


def group_lasso_fit(X, y, groups, lam):
    M, N = X.shape
    a = M / np.linalg.norm(X, 2) ** 2
    w = np.zeros(N)
    for _ in range(2000):
        old, w = w, group_shrink(w - a * X.T @ (X @ w - y) / M, groups, a * lam)
        if np.abs(w - old).max() < 1e-8:
            break
    return w


def graphnet_penalty(w, edges, lam1, lam2):
    return lam1 * np.abs(w).sum() + lam2 / 2 * sum((w[i] - w[j]) ** 2 for i, j in edges)


def graphnet_fit(X, y, edges, lam1, lam2):
    M, N = X.shape
    D = np.zeros((len(edges), N))
    for k, (i, j) in enumerate(edges):
        D[k, i], D[k, j] = 1, -1
    H = X.T @ X / M + lam2 * D.T @ D
    a = 1 / np.linalg.eigvalsh(H)[-1]
    w = np.zeros(N)
    for _ in range(2000):
        old, w = w, soft(w - a * (H @ w - X.T @ y / M), a * lam1)
        if np.abs(w - old).max() < 1e-8:
            break
    return w


def fused_lasso_penalty(w, edges, lam1, lam2):
    return lam1 * np.abs(w).sum() + lam2 * sum(abs(w[i] - w[j]) for i, j in edges)


def fused_lasso_fit(X, y, edges, lam1, lam2):
    M, N = X.shape
    eye = np.eye(N)
    A = np.vstack([eye, eye[edges[:, 0]] - eye[edges[:, 1]]])
    t = np.r_[np.full(N, lam1), np.full(len(edges), lam2)]
    z = u = np.zeros(len(A))
    for _ in range(2000):
        w = np.linalg.solve(X.T @ X / M + A.T @ A, X.T @ y / M + A.T @ (z - u))
        z_old, u_old = z, u
        z = soft(A @ w + u, t)
        u = u + A @ w - z
        if max(np.abs(z - z_old).max(), np.abs(u - u_old).max()) < 1e-8:
            break
    return w
