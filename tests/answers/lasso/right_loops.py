import numpy as np


@np.vectorize
def soft_threshold(z, t):
    if z > t:
        return float(z - t)
    if z < -t:
        return float(z + t)
    return 0.0


def lasso_sweep(w, X, y, lam):
    w, rows = [float(weight) for weight in w], X.tolist()
    for j in range(len(w)):
        rho = size = 0
        for row, target in zip(rows, y):
            others = sum(row[k] * w[k] for k in range(len(w)) if k != j)
            rho += row[j] * (target - others) / len(y)
            size += row[j] ** 2 / len(y)
        w[j] = 0 if size == 0 else float(soft_threshold(rho / size, lam / size))
    return w


def converge(w, X, y, lam):
    while True:
        new = lasso_sweep(w, X, y, lam)
        if max(abs(a - b) for a, b in zip(new, w)) < 1e-6:
            return new
        w = new


def lasso_fit(X, y, lam):
    return converge([1] * X.shape[1], X, y, lam)


def lasso_lam_max(X, y):
    return max(abs(sum(column * y)) for column in X.T) / len(y)


def lasso_path(X, y, n_lams, ratio):
    lams = [lasso_lam_max(X, y) * ratio ** (i / (n_lams - 1)) for i in range(n_lams)]
    W = [[0] * X.shape[1]]
    for lam in lams[1:]:
        W.append(converge(W[-1], X, y, lam))
    return lams, W
