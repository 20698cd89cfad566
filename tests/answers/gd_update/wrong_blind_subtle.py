import numpy as np


# %% step_clamps_decay -> decay_clipped_in_step
# gd_step clamps its own decay at 0; shows when alpha * lam is above M.
def gd_step(w, X, y, alpha, lam):
    X, m = X.astype(float), len(y)
    return max(decay_factor(alpha, lam, m), 0.0) * w - alpha * X.T @ (X @ w - y) / m


# %% weights_moved_one_by_one -> weights_moved_in_turn
# Each weight sees the ones already moved; shows when N > 1 and columns are not orthogonal.
def gd_step(w, X, y, alpha, lam):
    w, m = w.astype(float), len(y)
    for j in range(len(w)):
        w[j] = decay_factor(alpha, lam, m) * w[j] - alpha * (X[:, j] @ (X @ w - y)) / m
    return w


# %% step_stored_in_dtype_of_w -> integer_input
# Fills empty_like(w) with the new weights; truncates them when w holds integers.
def gd_step(w, X, y, alpha, lam):
    X, m = X.astype(float), len(y)
    residual = X @ w - y
    out = np.empty_like(w)
    for j in range(len(w)):
        out[j] = decay_factor(alpha, lam, m) * w[j] - alpha * (X[:, j] @ residual) / m
    return out


# %% stops_when_converged -> stops_when_settled
# Stops once a step is tiny; the path is too short on long runs or from a start at the minimum.
def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    path = [w_start.astype(float)]
    for _ in range(n_steps):
        path.append(gd_step(path[-1], X, y, alpha, lam))
        if np.linalg.norm(path[-1] - path[-2]) < 1e-12:
            break
    return np.array(path)


# %% stops_when_diverging -> divergence_prevented
# Gives up once the weights pass 1e10; the path is too short on a long run with too long a step.
def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    path = [w_start.astype(float)]
    for _ in range(n_steps):
        if np.abs(path[-1]).max() > 1e10:
            break
        path.append(gd_step(path[-1], X, y, alpha, lam))
    return np.array(path)


# %% descent_overwrites_start -> changed_argument
# Steps inside asarray(w_start); overwrites the caller's w_start when it is float64.
def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    w = np.asarray(w_start, dtype=float)
    path = [w.copy()]
    for _ in range(n_steps):
        w[:] = gd_step(w, X, y, alpha, lam)
        path.append(w.copy())
    return np.array(path)


# %% first_eigenvalue_taken_as_largest -> first_eigenvalue_taken
# Assumes that eigvals lists the largest first; often true, but not if a later column dominates.
def max_stable_step(X, lam):
    X = X.astype(float)
    return float(2 * len(X) / (np.linalg.eigvals(X.T @ X)[0].real + lam))


# %% small_gram_wrong_row_count -> ?
# Transposes a wide X to save work, and reads M only afterwards; shows when N > M.
def max_stable_step(X, lam):
    X = X.astype(float)
    if X.shape[1] > X.shape[0]:
        X = X.T
    return float(2 * len(X) / (np.linalg.eigvalsh(X.T @ X)[-1] + lam))


# %% power_iteration_from_ones -> steepest_direction_missed
# Power iteration from all ones; misses a top eigenvector like (1, -1), as in [[2,-1],[-1,2]].
def max_stable_step(X, lam):
    X = X.astype(float)
    H = (X.T @ X + lam * np.eye(X.shape[1])) / len(X)
    v = np.ones(X.shape[1])
    for _ in range(1000):
        previous, v = v, H @ v
        v /= np.linalg.norm(v)
        if np.linalg.norm(v - previous) < 1e-12:
            break
    return float(2 / (v @ H @ v))
