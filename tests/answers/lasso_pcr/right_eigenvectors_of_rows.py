import numpy as np


def pcr_basis(X_train, k):
    # From the M by M matrix of products of rows, with whatever signs come out.
    mean = sum(X_train) / len(X_train)
    centred = X_train - mean
    values, vectors = np.linalg.eig(centred @ centred.T)
    directions = [-vectors[:, i].real @ centred for i in np.argsort(-values.real)[:k]]
    return list(mean), [direction / np.linalg.norm(direction) for direction in directions]


def pcr_scores(X, mean, components):
    return [[sum((row - mean) * component) for component in components] for row in X]


def lasso_on_scores(T, y, lam):
    T = np.array(T)
    b0, b = 0, np.zeros(T.shape[1])
    for _ in range(3):
        b0 = np.mean(y - T @ b)
        for j, t in enumerate(T.T):
            b[j] = 0
            pull = t @ (y - b0 - T @ b)
            b[j] = (max(pull - len(y) * lam, 0) + min(pull + len(y) * lam, 0)) / (t @ t)
    return b0, b


def pcr_weight_map(b0, b, mean, components):
    w = np.linalg.pinv(components) @ b
    return b0 - np.dot(mean, w), w


def lasso_pcr_fit(X, y, k, lam):
    basis = pcr_basis(X, k)
    return pcr_weight_map(*lasso_on_scores(pcr_scores(X, *basis), y, lam), *basis)


def lasso_pcr_cv_mse(X, y, folds, k, lam):
    for train, test in folds:
        basis = pcr_basis(X[train], k)
        b0, b = lasso_on_scores(pcr_scores(X[train], *basis), y[train], lam)
        yield np.average((y[test] - b0 - np.dot(pcr_scores(X[test], *basis), b)) ** 2)
