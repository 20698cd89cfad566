import math


def dot(a, b):
    return sum(float(p) * float(q) for p, q in zip(a, b))


def svm_margin_width(w):
    return 2 / math.sqrt(dot(w, w))


def svm_slack(w0, w, X, y):
    return [max(0, 1 - label * (w0 + dot(x, w))) for x, label in zip(X, y)]


def svm_objective(w0, w, X, y, C):
    return 0.5 * dot(w, w) + C * sum(svm_slack(w0, w, X, y))


def svm_support_mask(w0, w, X, y, tol):
    return [label * (w0 + dot(x, w)) - 1 <= tol for x, label in zip(X, y)]


def svm_fit(X, y, C):
    rows, y = range(len(y)), y.tolist()
    K = [[dot(a, b) for b in X] for a in X]
    beta, residual = [0.0] * len(y), list(y)
    low, high = [min(0, C * label) for label in y], [max(0, C * label) for label in y]
    for _ in range(50000):
        i = max((r for r in rows if beta[r] < high[r] - 1e-12), key=residual.__getitem__)
        j = min((r for r in rows if beta[r] > low[r] + 1e-12), key=residual.__getitem__)
        if residual[i] - residual[j] < 1e-6:
            break
        curvature = max(K[i][i] + K[j][j] - 2 * K[i][j], 1e-12)
        step = min((residual[i] - residual[j]) / curvature, high[i] - beta[i], beta[j] - low[j])
        beta[i] += step
        beta[j] -= step
        residual = [residual[r] - step * (K[i][r] - K[j][r]) for r in rows]
    return (residual[i] + residual[j]) / 2, [dot(beta, column) for column in X.T]


def svm_choose_c(fit, X, y, subjects, candidates):
    errors = {C: 0 for C in candidates}
    for subject in set(subjects):
        train = [i for i in range(len(y)) if subjects[i] != subject]
        for C in sorted(candidates):
            w0, w = fit([list(X[i]) for i in train], [y[i] for i in train], C=C)
            for i in range(len(y)):
                if i not in train and (1 if w0 + dot(X[i], w) >= 0 else -1) != y[i]:
                    errors[C] += 1
    return list(errors.values()), min(sorted(candidates), key=errors.get)
