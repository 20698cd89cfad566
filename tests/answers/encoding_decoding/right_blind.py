import numpy as np


def fit_encoder(X, Y, lams):
    D = np.column_stack([np.ones(len(X)), X])
    P = np.eye(D.shape[1])
    P[0, 0] = 0
    c = np.array([np.linalg.inv(D.T @ D + lam * P) @ D.T @ y for y, lam in zip(Y.T, lams)]).T
    return c[0], c[1:]


def channel_r2(Y, Y_hat):
    return 1 - ((Y - Y_hat) ** 2).mean(0) / Y.var(0)


def tune_channels(X, Y, runs, candidates):
    errors = np.zeros((len(candidates), Y.shape[1]))
    for c, lam in enumerate(candidates):
        for r in np.unique(runs):
            out = runs == r
            w0, W = fit_encoder(X[~out], Y[~out], np.full(Y.shape[1], lam))
            errors[c] += ((Y[out] - w0 - X[out] @ W) ** 2).sum(0) / len(X)
    return errors, candidates[errors.argmin(0)]


def identify_stimuli(Y, X_options, w0, W):
    pred = w0 + X_options @ W
    return np.corrcoef(Y, pred)[: len(Y), len(Y) :].argmax(1)


def decode_features(Y, w0, W, noise_var, lam):
    D = np.diag(1 / noise_var)
    return np.linalg.solve(W @ D @ W.T + lam * np.eye(len(W)), W @ D @ (Y - w0).T).T
