import numpy as np


# %% negative_side_moves_away -> negative_values_pushed_out
def soft_threshold(z, t):
    return np.where(z > t, z - t, np.where(z < -t, z - t, 0.0))


# %% zero_column_keeps_its_weight -> zero_column_in_sweep
def lasso_sweep(w, X, y, lam):
    v = np.array(w, dtype=float)
    for j, x in enumerate(X.T):
        if x.any():
            v[j] = 0
            v[j] = soft_threshold(x @ (y - X @ v), lam * len(y)) / (x @ x)
    return v


# %% threshold_after_dividing -> least_squares_weight_thresholded
def lasso_sweep(w, X, y, lam):
    v = np.array(w, dtype=float)
    for j, x in enumerate(X.T):
        v[j] = 0
        if x.any():
            v[j] = soft_threshold(x @ (y - X @ v) / (x @ x), lam)
    return v


# %% integer_copy -> integer_input
def lasso_sweep(w, X, y, lam):
    v = w.copy()
    for j, x in enumerate(X.T):
        v[j] = 0
        if x.any():
            v[j] = soft_threshold(x @ (y - X @ v), lam * len(y)) / (x @ x)
    return v


# %% stops_when_any_weight_rests -> one_resting_weight_ends_the_search
def lasso_fit(X, y, lam):
    w = np.zeros(X.shape[1])
    for _ in range(1000):
        old, w = w, lasso_sweep(w, X, y, lam)
        if np.abs(w - old).min() <= 1e-8:
            break
    return w


# %% change_without_abs -> falling_weights_count_as_still
def lasso_fit(X, y, lam):
    w = np.zeros(X.shape[1])
    for _ in range(1000):
        old, w = w, lasso_sweep(w, X, y, lam)
        if (w - old).max() <= 1e-8:
            break
    return w


# %% abs_after_max -> absolute_value_of_the_largest
def lasso_lam_max(X, y):
    return abs((X.T @ y).max()) / len(y)


# %% last_end_left_out -> last_lam_not_reached
def lasso_path(X, y, n_lams, ratio):
    lams = lasso_lam_max(X, y) * ratio ** (np.arange(n_lams) / n_lams)
    return lams, np.array([lasso_fit(X, y, lam) for lam in lams])
