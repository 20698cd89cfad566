def rows_by_group(groups):
    rows = {}
    for row, label in enumerate(groups):
        rows.setdefault(label, []).insert(0, row)
    return rows


def with_the_rest(test, n):
    return list(set(range(n)) - set(test)), test


def shared_group_fractions(groups, folds):
    return [sum(groups[row] in set(groups[a]) for row in b) / len(b) for a, b in folds]


def leave_one_group_out(groups):
    for _, test in sorted(rows_by_group(groups).items()):
        yield with_the_rest(test, len(groups))


def group_kfold_indices(groups, k, rng):
    members = list(rows_by_group(groups).values())
    rng.shuffle(members)
    return [with_the_rest(sum(members[i::k], []), len(groups)) for i in range(k)]


def grouping_optimism(fit, X, y, groups, row_folds):
    scores = []
    for folds in row_folds, leave_one_group_out(groups):
        scores.append(sum(sum((fit(X[a], y[a])(X[b]) - y[b]) ** 2) for a, b in folds) / len(y))
    return [*scores, scores[1] - scores[0]]
