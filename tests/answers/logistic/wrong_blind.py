import numpy as np


# %% piecewise_into_integers -> integer_input
def stable_sigmoid(s):
    p = np.empty_like(s)
    up = s >= 0
    p[up] = 1 / (1 + np.exp(-s[up]))
    p[~up] = np.exp(s[~up]) / (1 + np.exp(s[~up]))
    return p


# %% epsilon_in_the_log -> extreme_scores_mispriced
def logistic_objective(w0, w, X, y, lam):
    p = stable_sigmoid(y * (w0 + X @ w))
    return -np.mean(np.log(p + 1e-15)) + lam * (w @ w) / (2 * len(y))


# %% norm_not_squared -> penalty_not_squared
def logistic_objective(w0, w, X, y, lam):
    return np.logaddexp(0, -y * (w0 + X @ w)).mean() + lam * np.linalg.norm(w) / (2 * len(y))


# %% zero_one_formula -> gradient_for_zero_one_labels
def logistic_gradient(w0, w, X, y, lam):
    r = stable_sigmoid(w0 + X @ w) - y
    return r.mean(), (X.T @ r + lam * w) / len(y)


# %% stops_without_looking_at_g0 -> minimum_not_reached
def logistic_fit(X, y, lam):
    w0, w = 0.0, np.zeros(X.shape[1])
    for _ in range(5000):
        g0, g = logistic_gradient(w0, w, X, y, lam)
        if np.abs(g).max() <= 1e-4:
            break
        w0, w = w0 - 0.5 * g0, w - 0.5 * g
    return w0, w


# %% stops_on_signed_maximum -> minimum_not_reached
def logistic_fit(X, y, lam):
    w0, w = 0.0, np.zeros(X.shape[1])
    for _ in range(5000):
        g0, g = logistic_gradient(w0, w, X, y, lam)
        if max(g0, g.max()) <= 1e-4:
            break
        w0, w = w0 - 0.5 * g0, w - 0.5 * g
    return w0, w


# %% bins_span_the_data -> bins_span_the_data
def calibration_table(p, y, n_bins):
    counts, edges = np.histogram(p, n_bins)
    with np.errstate(invalid="ignore"):
        predicted = np.histogram(p, edges, weights=p)[0] / counts
        observed = np.histogram(p, edges, weights=(y == 1) * 1.0)[0] / counts
    return counts, predicted, observed


# %% accuracy_in_each_bin -> accuracy_for_frequency
def calibration_table(p, y, n_bins):
    bins = np.minimum((p * n_bins).astype(int), n_bins - 1)
    counts = np.bincount(bins, minlength=n_bins)
    right = np.where(p >= 0.5, 1, -1) == y
    with np.errstate(invalid="ignore"):
        predicted = np.bincount(bins, p, n_bins) / counts
        return counts, predicted, np.bincount(bins, right, n_bins) / counts
