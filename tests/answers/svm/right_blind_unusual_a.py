import math

import numpy as np


def svm_margin_width(w):
    return 2 / math.hypot(*w)


def svm_slack(w0, w, X, y):
    scores = X @ w + w0
    return np.where(y > 0, 1.0 - scores, scores + 1.0).clip(min=0)


def svm_objective(w0, w, X, y, C):
    return math.fsum([v * v / 2 for v in w] + [C * s for s in svm_slack(w0, w, X, y)])


def svm_support_mask(w0, w, X, y, tol):
    return ~(y * (X @ w + w0) > 1 + tol)


def svm_fit(X, y, C):
    # SMO on the dual. Stop once the duality gap proves J is within 0.8% of the least.
    centre = X.mean(axis=0)
    Z = X - centre
    K = Z @ Z.T
    low, high = np.minimum(0.0, C * y), np.maximum(0.0, C * y)
    beta = np.zeros(len(y))
    for _ in range(200000):
        w, wish = beta @ Z, y - K @ beta
        slacks = np.maximum(0, y * (wish - wish[:, None])).sum(axis=1)
        b = wish[slacks.argmin()]
        if w @ w / 2 + C * slacks.min() <= 1.008 * (beta @ y - w @ w / 2):
            break
        i = np.where(beta < high - 1e-14, wish, -np.inf).argmax()
        curve = np.maximum(K[i, i] + np.diag(K) - 2 * K[i], 1e-12)
        drop = wish[i] - wish
        j = np.where((beta > low + 1e-14) & (drop > 0), drop**2 / curve, -1).argmax()
        move = min(drop[j] / curve[j], high[i] - beta[i], beta[j] - low[j])
        beta[i] += move
        beta[j] -= move
    return b - centre @ w, w


def svm_choose_c(fit, X, y, subjects, candidates):
    errors = np.zeros(len(candidates), dtype=np.int32)
    for person in dict.fromkeys(subjects.tolist()[::-1]):
        held = np.flatnonzero(subjects == person)
        for slot in np.argsort(candidates):
            w0, w = fit(np.delete(X, held, axis=0), np.delete(y, held), candidates[slot])
            errors[slot] += np.count_nonzero((X[held] @ w + w0 < 0) ^ (y[held] < 0))
    return errors, min(zip(errors.tolist(), candidates))[1]
