import numpy as np


# %% intercept_is_channel_mean -> intercepts_are_mean_responses
# Leaves mean(X) @ W out of the intercept; shows when X is not centred.
def fit_encoder(X, Y, lams):
    Xc, eye = X - X.mean(0), np.eye(X.shape[1])
    W = [np.linalg.solve(Xc.T @ Xc + lam * eye, Xc.T @ y) for y, lam in zip(Y.T, lams)]
    return Y.mean(0), np.array(W).T


# %% r2_about_grand_mean -> one_mean_for_all_channels
# Measures the spread about the mean of all of Y; shows when the channels' means differ.
def channel_r2(Y, Y_hat):
    return 1 - ((Y - Y_hat) ** 2).sum(0) / ((Y - Y.mean()) ** 2).sum(0)


# %% noise_variance_squared -> noise_divided_out_twice
# Divides W and Y by the variance instead of the SD; shows when noise_var is not all 1.
def decode_features(Y, w0, W, noise_var, lam):
    Ws, Ys = W / noise_var, (Y - w0) / noise_var
    return np.linalg.solve(Ws @ Ws.T + lam * np.eye(len(W)), Ws @ Ys.T).T


# %% runs_weighted_equally -> runs_weighted_equally
# Subtle: averages the runs' MSEs rather than the trials'; shows when runs differ in length.
def tune_channels(X, Y, runs, candidates):
    labels = np.unique(runs)
    errors = np.zeros((len(candidates), Y.shape[1]))
    for c, lam in enumerate(candidates):
        for run in labels:
            out = runs == run
            w0, W = fit_encoder(X[~out], Y[~out], np.full(Y.shape[1], lam))
            errors[c] += ((Y[out] - w0 - X[out] @ W) ** 2).mean(0) / len(labels)
    return errors, candidates[errors.argmin(0)]


# %% baseline_removed_before_correlating -> ?
# Subtle: correlates Y − w0 with X @ W; shows when w0 varies over channels and Y is noisy.
def identify_stimuli(Y, X_options, w0, W):
    return np.corrcoef(Y - w0, X_options @ W)[: len(Y), len(Y) :].argmax(1)


# %% penalties_stored_as_integers -> truncated
# Subtle: keeps the chosen penalties in argmin's integer array; shows on fractional candidates.
def tune_channels(X, Y, runs, candidates):
    errors = np.zeros((len(candidates), Y.shape[1]))
    for c, lam in enumerate(candidates):
        for run in np.unique(runs):
            out = runs == run
            w0, W = fit_encoder(X[~out], Y[~out], np.full(Y.shape[1], lam))
            errors[c] += ((Y[out] - w0 - X[out] @ W) ** 2).sum(0) / len(Y)
    best = errors.argmin(0)
    lams = np.zeros_like(best)
    for j, c in enumerate(best):
        lams[j] = candidates[c]
    return errors, lams
