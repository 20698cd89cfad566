import numpy as np


# %% absolute_decay -> decay_made_positive
def decay_factor(alpha, lam, m):
    return abs(m - alpha * lam) / m


# %% implicit_decay -> implicit_decay
def decay_factor(alpha, lam, m):
    return 1 / (1 + alpha * lam / m)


# %% bracket_misplaced -> whole_decay_divided
def decay_factor(alpha, lam, m):
    return (1 - alpha * lam) / m


# %% decay_before_gradient -> gradient_after_decay
def gd_step(w, X, y, alpha, lam):
    w = decay_factor(alpha, lam, len(y)) * w
    return w - alpha * X.T @ (X @ w - y) / len(y)


# %% decay_after_step -> decay_after_the_step
def gd_step(w, X, y, alpha, lam):
    return decay_factor(alpha, lam, len(y)) * (w - alpha * X.T @ (X @ w - y) / len(y))


# %% penalty_twice -> penalty_applied_twice
def gd_step(w, X, y, alpha, lam):
    m = len(y)
    return decay_factor(alpha, lam, m) * w + alpha * (X.T @ (y - X @ w) - lam * w) / m


# %% m_is_n -> averaged_over_features
def gd_step(w, X, y, alpha, lam):
    m = len(w)
    return decay_factor(alpha, lam, m) * w + alpha * X.T @ (y - X @ w) / m


# %% uphill_and_summed -> wrong_term
def gd_step(w, X, y, alpha, lam):
    m = len(y)
    return decay_factor(alpha, lam, m) * w + alpha * X.T @ (X @ w - y)


# %% stops_when_still -> stops_when_settled
def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    path = np.zeros((n_steps + 1, len(w_start)))
    path[0] = w_start
    for t in range(n_steps):
        path[t + 1] = gd_step(path[t], X, y, alpha, lam)
        if np.allclose(path[t + 1], path[t]):
            return path[: t + 2]
    return path


# %% always_from_start -> every_step_from_the_start
def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    path = np.zeros((n_steps + 1, len(w_start)))
    path[0] = w_start
    for t in range(n_steps):
        path[t + 1] = gd_step(w_start, X, y, alpha, lam)
    return path


# %% tiled_integers -> integer_input
def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    path = np.tile(w_start, (n_steps + 1, 1))
    path[0] = w_start
    for t in range(n_steps):
        path[t + 1] = gd_step(path[t], X, y, alpha, lam)
    return path


# %% clipped_path -> divergence_prevented
def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    path = np.zeros((n_steps + 1, len(w_start)))
    path[0] = w_start
    for t in range(n_steps):
        path[t + 1] = np.clip(gd_step(path[t], X, y, alpha, lam), -1e6, 1e6)
    return path


# %% arguments_swapped -> alpha_and_lam_swapped
def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    path = np.zeros((n_steps + 1, len(w_start)))
    path[0] = w_start
    for t in range(n_steps):
        path[t + 1] = gd_step(path[t], X, y, lam, alpha)
    return path


# %% frobenius -> frobenius_bound
def max_stable_step(X, lam):
    return 2 * len(X) / (np.linalg.norm(X) ** 2 + lam)


# %% first_of_eig -> first_eigenvalue_taken
def max_stable_step(X, lam):
    return 2 * len(X) / (np.linalg.eigvals(X.T @ X)[0].real + lam)


# %% centred_covariance -> misused_argument
def max_stable_step(X, lam):
    return 2 * len(X) / (np.linalg.norm(X - X.mean(axis=0), 2) ** 2 + lam)


# %% safety_margin -> constant_factor
def max_stable_step(X, lam):
    return 1.999 * len(X) / (np.linalg.norm(X, 2) ** 2 + lam)


# %% lam_everywhere -> lam_in_every_entry
def max_stable_step(X, lam):
    return 2 * len(X) / np.linalg.eigvalsh(X.T @ X + lam).max()
