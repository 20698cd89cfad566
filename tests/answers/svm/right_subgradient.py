import numpy as np


def svm_margin_width(w):
    return 2 * np.sum(np.square(w)) ** -0.5


def svm_slack(w0, w, X, y):
    return np.clip(1 - y * X.dot(w) - y * w0, 0, None)


def svm_objective(w0, w, X, y, C):
    return np.array([np.linalg.norm(w) ** 2 / 2 + np.sum(C * svm_slack(w0, w, X, y))])


def svm_support_mask(w0, w, X, y, tol):
    return (svm_slack(w0, w, X, y) > 0) | np.isclose(X @ w + w0, y, rtol=0, atol=tol)


def svm_fit(X, y, C):
    mean = X.mean(axis=0)
    signed = y[:, None] * np.c_[np.ones(len(y)), X - mean]
    penalised = np.arange(signed.shape[1]) > 0
    v = np.zeros(signed.shape[1])
    for length in np.geomspace(0.5, 1e-5, 4000):
        gradient = penalised * v - C * ((signed @ v < 1) @ signed)
        v = v - length * gradient / (np.linalg.norm(gradient) + 1e-12)
    return v[0] - mean @ v[1:], v[1:]


def svm_choose_c(fit, X, y, subjects, candidates):
    errors = []
    for C in candidates:
        scores = np.empty(len(y))
        for s in np.unique(subjects):
            b, w = fit(X[subjects != s], y[subjects != s], C)
            scores[subjects == s] = X[subjects == s] @ w + b
        errors.append(np.count_nonzero((scores >= 0) != (y == 1)))
    return errors, candidates[np.lexsort((candidates, errors))[0]]
