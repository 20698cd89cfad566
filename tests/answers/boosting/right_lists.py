import math


def best_constant(y, loss):
    y = sorted(y)
    if loss == "absolute":
        return (y[len(y) // 2] + y[(len(y) - 1) // 2]) / 2
    if loss == "logistic":
        p = y.count(1) / len(y)
        return math.log(p) - math.log(1 - p)
    return sum(y) / len(y)


def pseudo_residuals(y, scores, loss):
    def one(a, f):
        if loss == "logistic":
            return 0.0 if a * f > 700 else a / (1 + math.exp(a * f))
        return a - f if loss == "squared" else int(a > f) - int(a < f)

    return [one(a, f) for a, f in zip(y, scores)]


def fit_stump(X, targets):
    found = []
    for j in range(len(X[0])):
        values = sorted({row[j] for row in X})
        for a, b in zip(values, values[1:]):
            low = [t for row, t in zip(X, targets) if row[j] <= a]
            high = [t for row, t in zip(X, targets) if row[j] > a]
            left, right = sum(low) / len(low), sum(high) / len(high)
            error = sum((t - left) ** 2 for t in low) + sum((t - right) ** 2 for t in high)
            found.append([error, j, (a + b) / 2, left, right])
    return min(found)[1:]


def staged_scores(start, stumps, rate, X):
    for r in range(len(stumps) + 1):
        yield [
            start + rate * sum(a if row[j] <= t else b for j, t, a, b in stumps[:r]) for row in X
        ]


def boost_stumps(X, y, loss, n_rounds, rate):
    start, stumps = best_constant(y, loss), []
    while len(stumps) < n_rounds:
        *_, scores = staged_scores(start, stumps, rate, X)
        stumps.append(fit_stump(X, pseudo_residuals(y, scores, loss)))
    return [start, stumps]


def stopping_round(staged, y_val):
    errors = [sum((a - b) ** 2 for a, b in zip(row, y_val)) for row in staged]
    return errors.index(min(errors))
