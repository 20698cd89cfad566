import numpy as np


# %% hinge_on_residual -> ?
# Puts the residual where the margin belongs; shows on almost any scores.
def hinge_loss_by_row(y, scores):
    return np.maximum(0, 1 - (y - scores))


# %% log_loss_overflows -> log_loss_overflows
# Uses the formula as written; gives inf when a margin is below about −709.
def log_loss_by_row(y, scores):
    return np.log(1 + np.exp(-y * scores))


# %% importance_applied_twice -> importance_squared
# Scales rows by importance, not by its root; shows when the importances differ.
def importance_weighted_fit(X, y, importance):
    A = np.column_stack([np.ones(len(X)), X])
    theta = np.linalg.lstsq(A * importance[:, None], y * importance, rcond=None)[0]
    return theta[0], theta[1:]


# %% penalty_summed_entry_by_entry -> ?
# Subtle: calls penalty on one weight at a time; shows on non-additive penalties, such as ‖w‖.
def loss_plus_penalty(w0, w, X, y, loss, penalty, lam):
    price = sum(penalty(w[j : j + 1]) for j in range(len(w)))
    return np.mean(loss(y, w0 + X @ w)) + lam * price


# %% large_scores_clipped -> large_scores_mishandled
# Subtle: clips margins at ±1000 before a stable formula; shows on scores in the thousands.
def log_loss_by_row(y, scores):
    return np.logaddexp(0, -np.clip(y * scores, -1000, 1000))


# %% importance_is_inverse_square -> outliers_discounted_twice
# Subtle: weights by 1 / r² instead of 1 / |r|; shows on noisy data with no exact majority line.
def least_absolute_fit(X, y):
    w0, w = importance_weighted_fit(X, y, np.ones(len(y)))
    for _ in range(200):
        size = np.maximum(np.abs(y - w0 - X @ w), 1e-6)
        w0, w = importance_weighted_fit(X, y, 1 / size**2)
    return w0, w
