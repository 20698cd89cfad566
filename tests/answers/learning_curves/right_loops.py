import statistics


def score(predict, X, y):
    return sum((predict([list(row)])[0] - target) ** 2 for row, target in zip(X, y)) / len(y)


def errors_by_size(fit, X, y, X_test, y_test, sizes):
    train, test = repeated_learning_curves(fit, X, y, X_test, y_test, sizes, [range(len(y))])
    return train[0], test[0]


def repeated_learning_curves(fit, X, y, X_test, y_test, sizes, orders):
    train, test = [[] for _ in orders], [[] for _ in orders]
    for m in sizes:
        for r, order in enumerate(orders):
            rows = sorted(order[:m])
            part, targets = [X[i] for i in rows], [y[i] for i in rows]
            predict = fit(part, targets)
            train[r].append(score(predict, part, targets))
            test[r].append(score(predict, X_test, y_test))
    return train, test


def generalization_gap(train_runs, test_runs):
    columns = (test_runs - train_runs).T.tolist()
    return map(statistics.fmean, columns), map(statistics.pstdev, columns)


def more_data_verdict(train_mse, test_mse, target):
    *_, train = train_mse
    *_, test = test_mse
    if test > target:
        return "another model" if train >= target else "more data"
    return "done"
