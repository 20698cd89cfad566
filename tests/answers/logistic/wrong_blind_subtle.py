import numpy as np


# %% overflow_gives_nan -> sigmoid_overflows
# Uses exp(s) / (1 + exp(s)), which is inf / inf; shows for scores above 710.
def stable_sigmoid(s):
    e = np.exp(s)
    return e / (1 + e)


# %% probability_clipped -> extreme_scores_mispriced
# Clips the probability before the log, which caps the cost; shows for a row wrong by over 35.
def logistic_objective(w0, w, X, y, lam):
    p = np.clip(stable_sigmoid(y * (w0 + X @ w)), 1e-15, 1)
    return -np.mean(np.log(p)) + lam * (w @ w) / (2 * len(y))


# %% labels_taken_as_zero_one -> gradient_for_zero_one_labels
# Uses the error p - y, meant for labels 0 and 1; shows whenever a label is -1.
def logistic_gradient(w0, w, X, y, lam):
    error = stable_sigmoid(w0 + X @ w) - y
    return error.mean(), (X.T @ error + lam * w) / len(y)


# %% stopping_test_omits_intercept -> minimum_not_reached
# Tests only g, not g0; shows with centred features, unbalanced labels and a large lam.
def logistic_fit(X, y, lam):
    w0, w = 0.0, np.zeros(X.shape[1])
    for _ in range(20000):
        g0, g = logistic_gradient(w0, w, X, y, lam)
        if np.abs(g).max() <= 1e-4:
            break
        w0, w = w0 - 0.5 * g0, w - 0.5 * g
    return w0, w


# %% bins_span_the_data -> bins_span_the_data
# Lets np.histogram choose the range, from min(p) to max(p); shows when p does not span [0, 1].
def calibration_table(p, y, n_bins):
    counts, edges = np.histogram(p, bins=n_bins)
    sums = np.histogram(p, bins=edges, weights=p)[0]
    hits = np.histogram(p, bins=edges, weights=(y == 1).astype(float))[0]
    divisor = np.where(counts > 0, counts, np.nan)
    return counts, sums / divisor, hits / divisor


# %% trailing_empty_bins_dropped -> empty_bins_not_nan
# Calls bincount without minlength; shows when the top bin is empty.
def calibration_table(p, y, n_bins):
    bins = np.minimum((p * n_bins).astype(int), n_bins - 1)
    counts = np.bincount(bins)
    divisor = np.where(counts > 0, counts, np.nan)
    return counts, np.bincount(bins, p) / divisor, np.bincount(bins, y == 1) / divisor
