import numpy as np


def fit_encoder(X, Y, lams):
    m, n = X.shape
    design = np.column_stack([X, np.ones(m)])
    fits = []
    for y, lam in zip(Y.T, lams):
        tall = np.vstack([design, float(lam) ** 0.5 * np.eye(n, n + 1)])
        fits.append(np.linalg.lstsq(tall, np.r_[y, np.zeros(n)], rcond=None)[0])
    fits = np.array(fits).T
    return fits[-1], fits[:-1]


def channel_r2(Y, Y_hat):
    return np.array([(y.var() - np.mean((y - p) ** 2)) / y.var() for y, p in zip(Y.T, Y_hat.T)])


def tune_channels(X, Y, runs, candidates):
    # The block PRESS identity gives the held-out residuals with no refitting.
    m = len(X)
    Xc = X - X.mean(0)
    basis = np.linalg.qr(np.ones((m, 1)), mode="complete")[0][:, 1:]
    gram = basis.T @ Xc @ Xc.T @ basis
    errors = np.zeros((len(candidates), Y.shape[1]))
    for c, lam in enumerate(candidates):
        P = basis @ np.linalg.solve(gram + lam * np.eye(m - 1), basis.T)
        R = P @ Y
        for run in set(runs.tolist()):
            rows = np.flatnonzero(runs == run)
            errors[c] += (np.linalg.solve(P[np.ix_(rows, rows)], R[rows]) ** 2).sum(0) / m
    return errors, np.array([min(zip(column, candidates))[1] for column in errors.T])


def identify_stimuli(Y, X_options, w0, W):
    def zscore(v):
        return (v - v.mean()) / v.std()

    templates = np.array([zscore(w0 + x @ W) for x in X_options])
    return np.array([((templates - zscore(y)) ** 2).sum(1).argmin() for y in Y], dtype=np.int32)


def decode_features(Y, w0, W, noise_var, lam):
    return (Y - w0) @ np.linalg.solve(W.T @ W + lam * np.diag(noise_var), W.T)
