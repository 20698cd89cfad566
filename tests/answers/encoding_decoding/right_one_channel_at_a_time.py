import numpy as np


def fit_encoder(X, Y, lams):
    A = np.c_[np.ones(len(X)), X]
    weights = []
    for y, lam in zip(Y.T, lams):
        weights.append(np.linalg.inv(A.T @ A + np.diag([0] + [lam] * X.shape[1])) @ A.T @ y)
    weights = np.array(weights).T
    return weights[0], weights[1:]


def channel_r2(Y, Y_hat):
    return [1 - sum((y - p) ** 2) / sum((y - y.mean()) ** 2) for y, p in zip(Y.T, Y_hat.T)]


def tune_channels(X, Y, runs, candidates):
    errors = []
    for lam in candidates:
        fits = {r: fit_encoder(X[runs != r], Y[runs != r], [lam] * Y.shape[1]) for r in set(runs)}
        squares = [(y - fits[r][0] - x @ fits[r][1]) ** 2 for x, y, r in zip(X, Y, runs)]
        errors.append(list(sum(squares) / len(X)))
    return errors, [candidates[column.index(min(column))] for column in zip(*errors)]


def identify_stimuli(Y, X_options, w0, W):
    return [np.argmax([np.corrcoef(y, w0 + x @ W)[0, 1] for x in X_options]) for y in Y]


def decode_features(Y, w0, W, noise_var, lam):
    A = np.vstack([(W / np.sqrt(noise_var)).T, np.sqrt(lam) * np.eye(len(W))])
    targets = [np.r_[(y - w0) / np.sqrt(noise_var), np.zeros(len(W))] for y in Y]
    return [np.linalg.lstsq(A, target, rcond=None)[0] for target in targets]
