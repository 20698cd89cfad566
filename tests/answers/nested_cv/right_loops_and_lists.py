def kfold_indices(n, k, rng):
    rows = list(range(n))
    rng.shuffle(rows)
    folds = []
    for i in range(k):
        test = rows[i::k]
        folds.append(([row for row in rows if row not in test], test))
    return folds


def error(fit, X, y, candidate, train, test):
    predict = fit([list(X[i]) for i in train], [y[i] for i in train], candidate)
    total = 0.0
    for i in test:
        total += (predict([list(X[i])])[0] - y[i]) ** 2
    return total / len(test)


def nested_cv(fit, X, y, candidates, k_outer, k_inner, rng):
    scores, chosen = [], []
    for train, test in kfold_indices(len(X), k_outer, rng):
        best, lowest = None, float("inf")
        for candidate in candidates:
            mean = 0
            for a, b in kfold_indices(len(train), k_inner, rng):
                fitted, held = [train[i] for i in a], [train[i] for i in b]
                mean += error(fit, X, y, candidate, fitted, held) / k_inner
            if mean < lowest:
                best, lowest = candidate, mean
        chosen.append(best)
        scores.append(error(fit, X, y, best, train, test))
    return scores, chosen
