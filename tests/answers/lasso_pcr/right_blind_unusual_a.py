import numpy as np


def pcr_basis(X_train, k):
    mean = np.average(X_train, axis=0)
    Xc = X_train - mean
    vectors = np.linalg.eigh(Xc @ Xc.T)[1]
    rows = [Xc.T @ vectors[:, -i] for i in range(1, k + 1)]
    return mean, np.array([v / np.linalg.norm(v) * np.sign(max(v, key=abs)) for v in rows])


def pcr_scores(X, mean, components):
    return np.column_stack([X @ c - mean @ c for c in components])


def lasso_on_scores(T, y, lam):
    b = []
    for t in T.T:
        slope = t @ y / (t @ t)
        b.append(np.copysign(max(abs(slope) - lam / t.var(), 0), slope))
    return sum(y.tolist()) / len(y), np.array(b)


def pcr_weight_map(b0, b, mean, components):
    origin = pcr_scores(np.zeros((1, len(mean))), mean, components)[0]
    return b0 + origin @ b, (b[:, None] * components).sum(0)


def lasso_pcr_fit(X, y, k, lam):
    mean, components = pcr_basis(X, k)
    w = np.zeros(X.shape[1])
    for c in components:
        w += lasso_on_scores(pcr_scores(X, mean, c[None]), y, lam)[1][0] * c
    return np.mean(y - X @ w), w


def lasso_pcr_cv_mse(X, y, folds, k, lam):
    def error(train, test):
        w0, w = lasso_pcr_fit(X[train], y[train], k, lam)
        return np.average(np.square(X @ w + w0 - y)[test])

    return np.fromiter((error(*fold) for fold in folds), dtype=float)
