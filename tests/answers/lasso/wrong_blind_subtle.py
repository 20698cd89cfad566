import numpy as np


# %% hard_threshold -> hard_threshold
# Zeroes small entries but does not shrink the others; shows when |z| > t > 0.
def soft_threshold(z, t):
    return np.where(np.abs(z) > t, z, 0.0)


# %% threshold_after_dividing -> least_squares_weight_thresholded
# Thresholds the least-squares weight by plain lam; shows when mean(x²) is not 1.
def lasso_sweep(w, X, y, lam):
    w = w.astype(float)
    for j, x in enumerate(X.T):
        w[j] = soft_threshold(x @ (y - X @ w + x * w[j]) / (x @ x), lam) if x.any() else 0
    return w


# %% evenly_spaced_lams -> evenly_spaced_lams
# Spaces the lams by equal differences, not equal ratios; shows when n_lams > 2.
def lasso_path(X, y, n_lams, ratio):
    lams = lasso_lam_max(X, y) * np.linspace(1, ratio, n_lams)
    return lams, np.array([lasso_fit(X, y, lam) for lam in lams])


# %% zero_column_keeps_its_weight -> zero_column_in_sweep
# Subtle: skips a column of zeros; shows when that column's weight does not start at 0.
def lasso_sweep(w, X, y, lam):
    w = w.astype(float)
    for j, x in enumerate(X.T):
        if not x.any():
            continue
        w[j] = soft_threshold(x @ (y - X @ w + x * w[j]), lam * len(y)) / (x @ x)
    return w


# %% abs_taken_after_max -> absolute_value_of_the_largest
# Subtle: takes abs(max) for max(abs); shows when the strongest feature is anticorrelated.
def lasso_lam_max(X, y):
    return abs(np.max(X.T @ y)) / len(y)


# %% stops_when_last_weight_rests -> one_resting_weight_ends_the_search
# Subtle: keeps only the last weight's move, not the largest; shows when that weight stays at 0.
def lasso_fit(X, y, lam):
    w = np.zeros(X.shape[1])
    for _ in range(1000):
        new = lasso_sweep(w, X, y, lam)
        for j in range(len(w)):
            move = abs(new[j] - w[j])
        w = new
        if move < 1e-8:
            break
    return w
