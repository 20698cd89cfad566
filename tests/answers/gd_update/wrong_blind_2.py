import numpy as np


# %% decay_keeps_factor_two -> decay_doubled
# Differentiates the square but forgets that the 2 cancels against 2M.
def decay_factor(alpha, lam, m):
    return 1 - 2 * alpha * lam / m


# %% decay_clipped_at_zero -> decay_clipped
# Refuses to let the factor go negative.
def decay_factor(alpha, lam, m):
    return max(0.0, 1 - alpha * lam / m)


# %% penalty_counted_twice -> penalty_applied_twice
# Decays w and also subtracts the gradient of the whole loss.
def gd_step(w, X, y, alpha, lam):
    m = len(y)
    gradient = (X.T @ (X @ w - y) + lam * w) / m
    return decay_factor(alpha, lam, m) * w - alpha * gradient


# %% gradient_at_decayed_weights -> gradient_after_decay
# Overwrites w with the decayed weights before taking the data gradient: right for lam 0.
def gd_step(w, X, y, alpha, lam):
    w = decay_factor(alpha, lam, len(y)) * w
    return w - alpha * X.T @ (X @ w - y) / len(y)


# %% one_weight_at_a_time -> weights_moved_in_turn
# Later weights see the earlier ones already moved: right for one feature.
def gd_step(w, X, y, alpha, lam):
    m = len(y)
    w = w.astype(float)
    for j in range(len(w)):
        w[j] = decay_factor(alpha, lam, m) * w[j] - alpha * X[:, j] @ (X @ w - y) / m
    return w


# %% m_is_number_of_features -> averaged_over_features
# Takes m from the wrong axis: right when X is square.
def gd_step(w, X, y, alpha, lam):
    m = X.shape[1]
    return decay_factor(alpha, lam, m) * w - alpha * X.T @ (X @ w - y) / m


# %% step_in_place -> changed_argument
# Updates a float w in place, so the caller's array changes.
def gd_step(w, X, y, alpha, lam):
    w = np.asarray(w, dtype=float)
    w -= alpha * (X.T @ (X @ w - y) + lam * w) / len(y)
    return w


# %% history_aliases_one_array -> one_array_after_the_start
# Appends the same array after each in-place update, so every later row is the final w.
def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    w = w_start.astype(float)
    path = [w_start]
    for _ in range(n_steps):
        w -= alpha * (X.T @ (X @ w - y) + lam * w) / len(y)
        path.append(w)
    return np.array(path, dtype=float)


# %% path_tiled_from_start -> integer_input
# The path inherits w_start's dtype, so an integer start truncates every step.
def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    path = np.tile(w_start, (n_steps + 1, 1))
    for t in range(n_steps):
        path[t + 1] = gd_step(path[t], X, y, alpha, lam)
    return path


# %% stops_when_converged -> stops_when_settled
# Breaks out once the weights stop moving, and returns a shorter path.
def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    path = [w_start.astype(float)]
    for _ in range(n_steps):
        path.append(gd_step(path[-1], X, y, alpha, lam))
        if np.linalg.norm(path[-1] - path[-2]) < 1e-8:
            break
    return np.array(path)


# %% records_after_stepping -> recorded_one_step_late
# Steps before it records, so row t holds w after t + 1 steps.
def gradient_descent(w_start, X, y, alpha, lam, n_steps):
    path = np.zeros((n_steps + 1, len(w_start)))
    w = w_start
    for t in range(n_steps + 1):
        w = gd_step(w, X, y, alpha, lam)
        path[t] = w
    return path


# %% largest_diagonal_entry -> steepest_axis
# Takes the Hessian's largest entry for its largest eigenvalue: right for orthogonal columns.
def max_stable_step(X, lam):
    m, n = X.shape
    return 2 / np.max((X.T @ X + lam * np.eye(n)) / m)


# %% first_eig_assumed_largest -> first_eigenvalue_taken
# Assumes that np.linalg.eigvals lists the largest eigenvalue first, as it often does.
def max_stable_step(X, lam):
    m, n = X.shape
    return 2 / np.linalg.eigvals((X.T @ X + lam * np.eye(n)) / m)[0].real


# %% singular_value_not_squared -> singular_value_not_squared
# Uses the largest singular value of X as the largest eigenvalue of X.T @ X.
def max_stable_step(X, lam):
    return 2 * len(X) / (np.linalg.norm(X, 2) + lam)
