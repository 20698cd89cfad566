import numpy as np


# %% group_counted_per_member -> group_charged_once_per_member
def group_lasso_penalty(w, groups, lam):
    return lam * sum(np.sqrt(np.sum(groups == g)) * np.linalg.norm(w[groups == g]) for g in groups)


# %% labels_assumed_from_zero -> groups_with_high_labels_zeroed
def group_shrink(z, groups, lam):
    v = np.zeros(len(z))
    for g in range(len(np.unique(groups))):
        m = groups == g
        n, t = np.linalg.norm(z[m]), lam * np.sqrt(m.sum())
        if n > t:
            v[m] = z[m] * (1 - t / n)
    return v


# %% shrink_not_scaled_by_step -> shrink_ignores_step_size
def group_lasso_fit(X, y, groups, lam):
    M, N = X.shape
    a = M / np.linalg.norm(X, 2) ** 2
    w = np.zeros(N)
    for _ in range(2000):
        old, w = w, group_shrink(w - a * X.T @ (X @ w - y) / M, groups, lam)
        if np.abs(w - old).max() < 1e-8:
            break
    return w


# %% edges_ignored_for_a_chain -> graphnet_along_the_array
def graphnet_penalty(w, edges, lam1, lam2):
    return lam1 * np.abs(w).sum() + lam2 / 2 * np.sum(np.diff(w) ** 2)


# %% smoothing_divided_by_m -> smoothing_m_times_too_weak
def soft(z, t):
    return np.where(z > t, z - t, np.where(z < -t, z + t, 0.0))


def graphnet_fit(X, y, edges, lam1, lam2):
    M, N = X.shape
    D = np.zeros((len(edges), N))
    for k, (i, j) in enumerate(edges):
        D[k, i], D[k, j] = 1, -1
    H = X.T @ X / M + lam2 * D.T @ D / M
    a = 1 / np.linalg.eigvalsh(H)[-1]
    w = np.zeros(N)
    for _ in range(2000):
        old, w = w, soft(w - a * (H @ w - X.T @ y / M), a * lam1)
        if np.abs(w - old).max() < 1e-8:
            break
    return w


# %% step_from_data_term_only -> own_words
def soft(z, t):
    return np.where(z > t, z - t, np.where(z < -t, z + t, 0.0))


def graphnet_fit(X, y, edges, lam1, lam2):
    M, N = X.shape
    D = np.zeros((len(edges), N))
    for k, (i, j) in enumerate(edges):
        D[k, i], D[k, j] = 1, -1
    H = X.T @ X / M + lam2 * D.T @ D
    a = 1 / np.linalg.eigvalsh(X.T @ X / M)[-1]
    w = np.zeros(N)
    for _ in range(2000):
        old, w = w, soft(w - a * (H @ w - X.T @ y / M), a * lam1)
        if np.abs(w - old).max() < 1e-8:
            break
    return w


# %% stops_on_z_alone -> stops_when_z_rests
def soft(z, t):
    return np.where(z > t, z - t, np.where(z < -t, z + t, 0.0))


def fused_lasso_fit(X, y, edges, lam1, lam2):
    M, N = X.shape
    eye = np.eye(N)
    A = np.vstack([eye, eye[edges[:, 0]] - eye[edges[:, 1]]])
    t = np.r_[np.full(N, lam1), np.full(len(edges), lam2)]
    z = u = np.zeros(len(A))
    for _ in range(2000):
        w = np.linalg.solve(X.T @ X / M + A.T @ A, X.T @ y / M + A.T @ (z - u))
        z_old = z
        z = soft(A @ w + u, t)
        u = u + A @ w - z
        if np.abs(z - z_old).max() < 1e-8:
            break
    return w


# %% thresholds_in_wrong_order -> thresholds_out_of_step_with_rows
def soft(z, t):
    return np.where(z > t, z - t, np.where(z < -t, z + t, 0.0))


def fused_lasso_fit(X, y, edges, lam1, lam2):
    M, N = X.shape
    eye = np.eye(N)
    A = np.vstack([eye, eye[edges[:, 0]] - eye[edges[:, 1]]])
    t = np.r_[np.full(len(edges), lam2), np.full(N, lam1)]
    z = u = np.zeros(len(A))
    for _ in range(2000):
        w = np.linalg.solve(X.T @ X / M + A.T @ A, X.T @ y / M + A.T @ (z - u))
        z_old, u_old = z, u
        z = soft(A @ w + u, t)
        u = u + A @ w - z
        if max(np.abs(z - z_old).max(), np.abs(u - u_old).max()) < 1e-8:
            break
    return w
