import numpy as np


def covariance_direction(X, Y):
    C = np.cov(X.T, Y.T)[: X.shape[1], X.shape[1] :]
    w = C @ np.linalg.eigh(C.T @ C)[1][:, -1]
    return w / np.linalg.norm(w) * np.sign(max(w, key=abs))


def deflate(X, t):
    column = t.reshape(-1, 1).astype(float)
    return X - column @ np.linalg.lstsq(column, X, rcond=None)[0]


def pls_components(X, Y, k):
    # The scores are orthogonal, so one projection off all of them replaces repeated deflation.
    Xc = X - X.mean(0)
    residual, ws, ts = Xc, [], []
    for _ in range(k):
        ws.append(covariance_direction(residual, Y))
        ts.append(residual @ ws[-1])
        Q = np.linalg.qr(np.array(ts).T)[0]
        residual = Xc - Q @ (Q.T @ Xc)
    return np.array(ws).T, np.array(ts).T


def _fit_within(X, Y, W):
    fit = np.linalg.lstsq(np.column_stack([X @ W, np.ones(len(X))]), Y, rcond=None)[0]
    return fit[-1], W @ fit[:-1]


def pls_regression(X, Y, k):
    return _fit_within(X, Y, pls_components(X, Y, k)[0])


def pls_subject_errors(X, Y, subjects, max_k):
    predictions = np.zeros((max_k, *Y.shape))
    for subject in dict.fromkeys(subjects.tolist()):
        seen = subjects != subject
        W = pls_components(X[seen], Y[seen], max_k)[0]
        for k in range(max_k, 0, -1):
            b0, B = _fit_within(X[seen], Y[seen], W[:, :k])
            predictions[k - 1, ~seen] = b0 + X[~seen] @ B
    return np.square(predictions - Y).mean(axis=(1, 2))
