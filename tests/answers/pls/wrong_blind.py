import numpy as np


# %% sum_of_covariances -> outcomes_added_up
def covariance_direction(X, Y):
    C = (X - X.mean(0)).T @ (Y - Y.mean(0))
    w = C.sum(axis=1)
    return w / np.linalg.norm(w)


# %% smallest_eigenvector -> direction_of_least_covariance
def covariance_direction(X, Y):
    C = (X - X.mean(0)).T @ (Y - Y.mean(0))
    return np.linalg.eigh(C @ C.T)[1][:, 0]


# %% norm_not_squared -> divided_by_length_once
def deflate(X, t):
    return X - np.outer(t, t @ X) / np.linalg.norm(t)


# %% deflates_original -> only_last_score_removed
def pls_components(X, Y, k):
    R = X - X.mean(0)
    ws, ts = [], []
    for _ in range(k):
        w = covariance_direction(R, Y)
        t = R @ w
        R = deflate(X - X.mean(0), t)
        ws.append(w)
        ts.append(t)
    return np.array(ws).T, np.array(ts).T


# %% deflates_by_w -> deflated_along_the_direction
def pls_components(X, Y, k):
    R = X - X.mean(0)
    ws, ts = [], []
    for _ in range(k):
        w = covariance_direction(R, Y)
        t = R @ w
        R = R - np.outer(t, w)
        ws.append(w)
        ts.append(t)
    return np.array(ws).T, np.array(ts).T


# %% regresses_on_t -> score_weights_mapped_by_w
def pls_regression(X, Y, k):
    W, T = pls_components(X, Y, k)
    B = W @ np.linalg.lstsq(T, Y - Y.mean(0), rcond=None)[0]
    return Y.mean(0) - X.mean(0) @ B, B


# %% integer_predictions -> integer_input
def pls_subject_errors(X, Y, subjects, max_k):
    errors = []
    for k in range(1, max_k + 1):
        pred = np.zeros_like(Y)
        for s in set(subjects):
            out = subjects == s
            b0, B = pls_regression(X[~out], Y[~out], k)
            pred[out] = b0 + X[out] @ B
        errors.append(np.mean((Y - pred) ** 2))
    return np.array(errors)


# %% centres_test_twice -> held_out_rows_centred_again
def pls_subject_errors(X, Y, subjects, max_k):
    errors = []
    for k in range(1, max_k + 1):
        pred = np.zeros(Y.shape)
        for s in set(subjects):
            out = subjects == s
            b0, B = pls_regression(X[~out], Y[~out], k)
            pred[out] = b0 + (X[out] - X[~out].mean(0)) @ B
        errors.append(np.mean((Y - pred) ** 2))
    return np.array(errors)
