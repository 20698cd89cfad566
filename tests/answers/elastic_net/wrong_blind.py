import numpy as np


# %% norm_not_squared -> length_not_squared
def elastic_net_loss(w, X, y, lam1, lam2):
    return np.mean((y - X @ w) ** 2) / 2 + lam1 * np.abs(w).sum() + lam2 * np.linalg.norm(w) / 2


# %% lasso_then_shrunk -> lasso_weight_shrunk
def soft(z, t):
    return np.where(z > t, z - t, np.where(z < -t, z + t, 0.0))


def elastic_net_weight(x, y, lam1, lam2):
    return float(soft(np.mean(x * y), lam1) / np.mean(x * x) / (1 + lam2))


# %% sums_with_only_lam1_scaled -> lam2_beside_a_sum
def soft(z, t):
    return np.where(z > t, z - t, np.where(z < -t, z + t, 0.0))


def elastic_net_weight(x, y, lam1, lam2):
    return float(soft(x @ y, len(x) * lam1) / (x @ x + lam2))


# %% old_is_an_alias -> elastic_net_after_one_sweep
def elastic_net_fit(X, y, lam1, lam2):
    w = np.zeros(X.shape[1])
    for _ in range(1000):
        old = w
        for j, x in enumerate(X.T):
            w[j] = elastic_net_weight(x, y - X @ w + x * w[j], lam1, lam2)
        if np.abs(w - old).max() < 1e-8:
            break
    return w


# %% own_weight_not_added_back -> own_part_not_added_back
def elastic_net_fit(X, y, lam1, lam2):
    w = np.zeros(X.shape[1])
    for _ in range(1000):
        old = w.copy()
        for j, x in enumerate(X.T):
            w[j] = elastic_net_weight(x, y - X @ w, lam1, lam2)
        if np.abs(w - old).max() < 1e-8:
            break
    return w


# %% lam2_times_copies -> split_makes_squares_dearer
def weight_per_copy(x, y, copies, lam1, lam2):
    return elastic_net_weight(x, y, lam1, lam2 * copies) / copies


# %% lam1_times_copies -> copies_multiply_lam1
def weight_per_copy(x, y, copies, lam1, lam2):
    return elastic_net_weight(x, y, lam1 * copies, lam2 / copies) / copies


# %% no_dead_zone -> no_weight_rests_at_zero
def weights_from_residual(X, residual, lam1, lam2):
    c = X.T @ residual / len(X)
    return (c - lam1 * np.sign(c)) / lam2
