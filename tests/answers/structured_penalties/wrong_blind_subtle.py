import numpy as np


def _soft(z, t):
    return np.sign(z) * np.maximum(np.abs(z) - t, 0)


# %% group_size_ignored -> group_size_ignored
# Leaves out the root of the group's size; shows on groups of 2 or more.
def group_lasso_penalty(w, groups, lam):
    return lam * sum(np.linalg.norm(w[groups == g]) for g in np.unique(groups))


# %% shrink_not_scaled_by_step -> shrink_ignores_step_size
# Shrinks by lam instead of alpha·lam; shows when alpha is not 1.
def group_lasso_fit(X, y, groups, lam):
    H, b = X.T @ X / len(y), X.T @ y / len(y)
    alpha, w = 1 / np.linalg.eigvalsh(H)[-1], np.zeros(len(b))
    for _ in range(2000):
        w, old = group_shrink(w - alpha * (H @ w - b), groups, lam), w
        if np.abs(w - old).max() < 1e-8:
            break
    return w


# %% fused_differences_signed -> jumps_summed_with_signs
# Leaves out the abs of the edge differences; shows when some w[i] < w[j].
def fused_lasso_penalty(w, edges, lam1, lam2):
    return lam1 * np.abs(w).sum() + lam2 * (w[edges[:, 0]] - w[edges[:, 1]]).sum()


# %% zero_group_divides_by_zero -> zero_group_divides
# Subtle: divides by the group's length with no guard; gives nan on a group of zeros.
def group_shrink(z, groups, lam):
    v = np.zeros(len(z))
    for g in np.unique(groups):
        part = z[groups == g]
        length = np.linalg.norm(part)
        v[groups == g] = part / length * max(length - lam * np.sqrt(len(part)), 0)
    return v


# %% degrees_by_fancy_increment -> ?
# Subtle: += on repeated indices counts them once; shows when a feature repeats in an edge column.
def graphnet_fit(X, y, edges, lam1, lam2):
    m, n = X.shape
    i, j = edges.T
    laplacian = np.zeros((n, n))
    laplacian[i, j] = laplacian[j, i] = -1
    laplacian[i, i] += 1
    laplacian[j, j] += 1
    H, b = X.T @ X / m + lam2 * laplacian, X.T @ y / m
    alpha, w = 1 / np.linalg.eigvalsh(H)[-1], np.zeros(n)
    for _ in range(2000):
        w, old = _soft(w - alpha * (H @ w - b), alpha * lam1), w
        if np.abs(w - old).max() < 1e-8:
            break
    return w


# %% admm_watches_only_z -> stops_when_z_rests
# Subtle: stops when z stands still though u still moves; shows when z stays 0 in the first step.
def fused_lasso_fit(X, y, edges, lam1, lam2):
    m, n = X.shape
    eye = np.eye(n)
    A = np.vstack([eye, eye[edges[:, 0]] - eye[edges[:, 1]]])
    t = np.r_[np.full(n, lam1), np.full(len(edges), lam2)]
    inverse, b = np.linalg.inv(X.T @ X / m + A.T @ A), X.T @ y / m
    z, u = np.zeros(len(A)), np.zeros(len(A))
    for _ in range(2000):
        w = inverse @ (b + A.T @ (z - u))
        z, old = _soft(A @ w + u, t), z
        u = u + A @ w - z
        if np.abs(z - old).max() < 1e-8:
            break
    return w
