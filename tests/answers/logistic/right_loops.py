import math


def squash(value):
    if value >= 0:
        return 1 / (1 + math.exp(-value))
    return math.exp(value) / (1 + math.exp(value))


def stable_sigmoid(s):
    return [squash(value) for value in s]


def dot(a, b):
    return sum(u * v for u, v in zip(a, b))


def logistic_objective(w0, w, X, y, lam):
    total = lam * dot(w, w) / 2
    for row, label in zip(X, y):
        a = -label * (w0 + dot(row, w))
        total += a if a > 40 else math.log(1 + math.exp(a))
    return total / len(y)


def logistic_gradient(w0, w, X, y, lam):
    errors = [squash(w0 + dot(row, w)) - (label + 1) / 2 for row, label in zip(X, y)]
    g = [(dot(errors, column) + lam * weight) / len(y) for column, weight in zip(X.T, w)]
    return sum(errors) / len(y), g


def logistic_fit(X, y, lam):
    w0, w = 0.0, [0.0] * len(X[0])
    for _ in range(2000):
        g0, g = logistic_gradient(w0, w, X, y, lam)
        if max(abs(entry) for entry in [g0, *g]) <= 1e-4:
            break
        w0, w = w0 - 0.5 * g0, [a - 0.5 * b for a, b in zip(w, g)]
    return w0, w


def calibration_table(p, y, n_bins):
    table = []
    for k in range(n_bins):
        top = 2 if k == n_bins - 1 else (k + 1) / n_bins
        rows = [i for i in range(len(p)) if k / n_bins <= p[i] < top]
        size = len(rows) or math.nan
        table.append(
            (len(rows), sum(p[i] for i in rows) / size, sum(y[i] == 1 for i in rows) / size)
        )
    return tuple(zip(*table))
