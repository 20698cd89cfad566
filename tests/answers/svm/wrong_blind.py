import numpy as np


# %% width_over_squared_norm -> width_over_squared_length
def svm_margin_width(w):
    return 2 / (w @ w)


# %% slack_as_distance -> slack_as_a_distance
def svm_slack(w0, w, X, y):
    return np.maximum(0, 1 - y * (X @ w + w0)) / np.linalg.norm(w)


# %% objective_mean_slack -> mean_slack
def svm_objective(w0, w, X, y, C):
    return w @ w / 2 + C * np.mean(svm_slack(w0, w, X, y))


# %% mask_either_edge -> only_rows_in_the_band
def svm_support_mask(w0, w, X, y, tol):
    return np.abs(X @ w + w0) <= 1 + tol


# %% fit_loses_factor_two -> slack_priced_at_half
def svm_fit(X, y, C):
    A = np.column_stack([np.ones(len(X)), X])
    R = np.diag([0.0] + [1.0] * X.shape[1])
    b = np.zeros(A.shape[1])
    for _ in range(300):
        d = np.maximum(np.abs(y - A @ b), 1e-6)
        v = C / (4 * d)
        b = np.linalg.solve((A.T * v) @ A + R, (A.T * v) @ (y * (1 + d)))
    return b[0], b[1:]


# %% fit_centres_by_plain_means -> centred_by_unweighted_means
def svm_fit(X, y, C):
    mean = X.mean(0)
    Z = X - mean
    w0, w = 0.0, np.zeros(X.shape[1])
    for _ in range(300):
        d = np.maximum(np.abs(y - w0 - X @ w), 1e-6)
        v, t = C / (2 * d), y * (1 + d)
        w = np.linalg.solve((Z.T * v) @ Z + np.eye(len(w)), (Z.T * v) @ (t - t.mean()))
        w0 = t.mean() - mean @ w
    return w0, w


# %% choose_with_np_sign -> zero_score_always_wrong
def svm_choose_c(fit, X, y, subjects, candidates):
    errors = np.zeros(len(candidates), dtype=int)
    for i, C in enumerate(candidates):
        for s in np.unique(subjects):
            out = subjects == s
            w0, w = fit(X[~out], y[~out], C)
            errors[i] += np.sum(np.sign(X[out] @ w + w0) != y[out])
    return errors, min(zip(errors, candidates))[1]


# %% choose_count_not_reset -> shifted
def svm_choose_c(fit, X, y, subjects, candidates):
    errors, n = [], 0
    for C in candidates:
        for s in np.unique(subjects):
            out = subjects == s
            w0, w = fit(X[~out], y[~out], C)
            n += np.sum(np.where(X[out] @ w + w0 >= 0, 1, -1) != y[out])
        errors.append(n)
    return np.array(errors), min(zip(errors, candidates))[1]
