import numpy as np


# %% penalised_intercept -> channel_intercepts_penalised
def fit_encoder(X, Y, lams):
    D = np.column_stack([np.ones(len(X)), X])
    P = np.eye(D.shape[1])
    c = np.array([np.linalg.inv(D.T @ D + lam * P) @ D.T @ y for y, lam in zip(Y.T, lams)]).T
    return c[0], c[1:]


# %% variance_of_residual -> variance_of_the_errors
def channel_r2(Y, Y_hat):
    return 1 - (Y - Y_hat).var(0) / Y.var(0)


# %% mean_of_run_means -> runs_weighted_equally
def tune_channels(X, Y, runs, candidates):
    errors = np.zeros((len(candidates), Y.shape[1]))
    for c, lam in enumerate(candidates):
        for r in np.unique(runs):
            out = runs == r
            w0, W = fit_encoder(X[~out], Y[~out], np.full(Y.shape[1], lam))
            errors[c] += ((Y[out] - w0 - X[out] @ W) ** 2).mean(0) / len(np.unique(runs))
    return errors, candidates[errors.argmin(0)]


# %% last_run_only -> last_run_overwrites_the_sum
def tune_channels(X, Y, runs, candidates):
    errors = np.zeros((len(candidates), Y.shape[1]))
    for c, lam in enumerate(candidates):
        for r in np.unique(runs):
            out = runs == r
            w0, W = fit_encoder(X[~out], Y[~out], np.full(Y.shape[1], lam))
            errors[c] = ((Y[out] - w0 - X[out] @ W) ** 2).sum(0) / len(X)
    return errors, candidates[errors.argmin(0)]


# %% absolute_correlation -> sign_of_correlation_ignored
def identify_stimuli(Y, X_options, w0, W):
    pred = w0 + X_options @ W
    return np.abs(np.corrcoef(Y, pred))[: len(Y), len(Y) :].argmax(1)


# %% centres_columns -> channels_centred_for_patterns
def identify_stimuli(Y, X_options, w0, W):
    pred = w0 + X_options @ W
    a, b = Y - Y.mean(0), pred - pred.mean(0)
    return (a @ b.T / np.linalg.norm(b, axis=1)).argmax(1)


# %% weights_squared -> noise_divided_out_twice
def decode_features(Y, w0, W, noise_var, lam):
    D = np.diag(1 / noise_var**2)
    return np.linalg.solve(W @ D @ W.T + lam * np.eye(len(W)), W @ D @ (Y - w0).T).T


# %% weights_on_one_side -> noise_weights_in_matrix_only
def decode_features(Y, w0, W, noise_var, lam):
    D = np.diag(1 / noise_var)
    return np.linalg.solve(W @ D @ W.T + lam * np.eye(len(W)), W @ (Y - w0).T).T
