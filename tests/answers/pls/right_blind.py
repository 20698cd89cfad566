import numpy as np


def covariance_direction(X, Y):
    C = (X - X.mean(0)).T @ (Y - Y.mean(0))
    return np.linalg.eigh(C @ C.T)[1][:, -1]


def deflate(X, t):
    return X - np.outer(t, t @ X) / (t @ t)


def pls_components(X, Y, k):
    R = X - X.mean(0)
    ws, ts = [], []
    for _ in range(k):
        w = covariance_direction(R, Y)
        t = R @ w
        R = deflate(R, t)
        ws.append(w)
        ts.append(t)
    return np.array(ws).T, np.array(ts).T


def pls_regression(X, Y, k):
    W, T = pls_components(X, Y, k)
    D = np.column_stack([np.ones(len(X)), X @ W])
    c = np.linalg.solve(D.T @ D, D.T @ Y)
    return c[0], W @ c[1:]


def pls_subject_errors(X, Y, subjects, max_k):
    errors = []
    for k in range(1, max_k + 1):
        pred = np.zeros(Y.shape)
        for s in set(subjects):
            out = subjects == s
            b0, B = pls_regression(X[~out], Y[~out], k)
            pred[out] = b0 + X[out] @ B
        errors.append(np.mean((Y - pred) ** 2))
    return np.array(errors)
