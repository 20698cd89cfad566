import statistics


def holdout_split(n, n_validation, n_test, rng):
    test = rng.choice(n, n_test, replace=False).tolist()
    rest = [row for row in range(n) if row not in test]
    rng.shuffle(rest)
    return [sorted(rest[n_validation:]), rest[:n_validation], test]


def score(predict, X, y, rows):
    return sum((predict([list(X[i])])[0] - y[i]) ** 2 for i in rows) / len(rows)


def validation_mses(fit, X, y, train, validation, candidates):
    for candidate in candidates:
        yield score(fit(X[train], y[train], candidate), X, y, validation)


def choose_refit_test(fit, X, y, split, candidates):
    train, validation, test = split
    mses = list(validation_mses(fit, X, y, train, validation, candidates))
    chosen = candidates[mses.index(min(mses))]
    known = list(set(train) | set(validation))
    return chosen, score(fit(X[known], y[known], chosen), X, y, test)


def mse_with_standard_error(y, predictions):
    squares = [float(a - b) ** 2 for a, b in zip(y, predictions)]
    return statistics.mean(squares), statistics.stdev(squares) / len(squares) ** 0.5
