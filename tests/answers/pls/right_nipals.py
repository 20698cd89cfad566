import numpy as np


def covariance_direction(X, Y):
    X, Y = X - X.mean(0), Y - Y.mean(0)
    u, w = Y[:, 0], np.zeros(X.shape[1])
    for _ in range(500):
        old, w = w, -X.T @ u / np.linalg.norm(X.T @ u)
        if np.linalg.norm(w - old) < 1e-10:
            break
        u = -Y @ (Y.T @ (X @ w))
    return w


def deflate(X, t):
    return np.array([x - t * np.dot(x, t) / np.dot(t, t) for x in X.T]).T


def pls_components(X, Y, k):
    X, Y = X - X.mean(0), Y - Y.mean(0)
    ws, ts = [], []
    for _ in range(k):
        ws.append(covariance_direction(X, Y))
        ts.append(X @ ws[-1])
        X, Y = deflate(X, ts[-1]), deflate(Y, ts[-1])
    return np.array(ws).T, np.array(ts).T


def pls_regression(X, Y, k):
    W, T = pls_components(X, Y, k)
    P, C = X.T @ T / (T**2).sum(0), Y.T @ T / (T**2).sum(0)
    B = W @ np.linalg.inv(P.T @ W) @ C.T
    return (Y - X @ B).mean(0), B


def pls_subject_errors(X, Y, subjects, max_k):
    errors = []
    for k in range(max_k):
        models = {s: pls_regression(X[subjects != s], Y[subjects != s], k + 1) for s in subjects}
        predictions = [models[s][0] + x @ models[s][1] for x, s in zip(X, subjects)]
        errors.append(np.mean((Y - predictions) ** 2))
    return errors
