import numpy as np


# %% hinge_only_when_misclassified -> only_errors_charged
def hinge_loss_by_row(y, scores):
    return np.where(y * scores < 0, 1 - y * scores, 0.0)


# %% margin_clipped -> large_scores_mishandled
def log_loss_by_row(y, scores):
    m = np.clip(y * scores, -700, 700)
    return np.maximum(-m, 0) + np.log1p(np.exp(-np.abs(m)))


# %% sigmoid_with_epsilon -> large_scores_mishandled
def log_loss_by_row(y, scores):
    m = y * scores
    return -np.log(1 / (1 + np.exp(-m)) + 1e-15)


# %% penalty_inside_the_mean -> wrong_term
def loss_plus_penalty(w0, w, X, y, loss, penalty, lam):
    return (loss(y, w0 + X @ w).sum() + lam * penalty(w)) / len(y)


# %% centred_by_plain_means -> centred_by_plain_means
def importance_weighted_fit(X, y, importance):
    A = X - X.mean(axis=0)
    b = np.linalg.solve(A.T @ np.diag(importance) @ A, A.T @ (importance * (y - y.mean())))
    return y.mean() - X.mean(axis=0) @ b, b


# %% ones_column_not_weighted -> ones_not_scaled
def importance_weighted_fit(X, y, importance):
    A = np.c_[np.ones(len(y)), X * np.sqrt(importance)[:, None]]
    b = np.linalg.lstsq(A, y * np.sqrt(importance), rcond=None)[0]
    return b[0], b[1:]


# %% residual_without_intercept -> residuals_lack_the_intercept
def least_absolute_fit(X, y):
    w0, w = importance_weighted_fit(X, y, np.ones(len(y)))
    for _ in range(200):
        r = y - X @ w
        w0, w = importance_weighted_fit(X, y, 1 / np.maximum(np.abs(r), 1e-6))
    return w0, w


# %% importance_is_root -> outliers_half_discounted
def least_absolute_fit(X, y):
    w0, w = importance_weighted_fit(X, y, np.ones(len(y)))
    for _ in range(200):
        r = y - w0 - X @ w
        w0, w = importance_weighted_fit(X, y, 1 / np.sqrt(np.maximum(np.abs(r), 1e-6)))
    return w0, w
