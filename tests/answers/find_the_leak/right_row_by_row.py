import numpy as np


def score(predict, X, y):
    return sum((predict(row[None])[0] - target) ** 2 for row, target in zip(X, y)) / len(y)


def house_study_repaired(fit, X, y, train, test):
    known = X[train]

    def scale(rows):
        return (rows - np.median(known, 0)) / (known.max(0) - known.min(0))

    return score(fit(scale(known), y[train]), scale(X[test]), y[test])


def gene_study_repaired(fit, X, y, k, folds):
    total = 0
    for train, test in folds:
        strength = abs((X[train] - X[train].mean(0)).T @ y[train])
        kept = X[:, sorted(np.argsort(strength)[-k:])]
        total += score(fit(kept[train], y[train]), kept[test], y[test])
    return total / len(folds)


def engine_study_repaired(fit, X, y, split, candidates):
    a, b, c = split
    best = min(candidates, key=lambda each: score(fit(X[a], y[a], each), X[b], y[b]))
    return score(fit(X[[*b, *a]], y[[*b, *a]], best), X[c], y[c])


def patient_study_repaired(fit, X, y, patients):
    others = [patients != patient for patient in patients]
    return np.mean([score(fit(X[o], y[o]), X[[i]], y[[i]]) for i, o in enumerate(others)])


def survey_study_repaired(fit, X, y, train, test):
    fair = [i for i in train if not any(np.array_equal(X[i], X[j]) for j in test)]
    return score(fit(X[fair], y[fair]), X[test], y[test])
