import statistics

import numpy as np


def _mse(predict, X, y):
    return statistics.fmean((float(predict(x[None])[0]) - float(t)) ** 2 for x, t in zip(X, y))


def errors_by_size(fit, X, y, X_test, y_test, sizes):
    train, test = _curves(fit, X, y, X_test, y_test, sizes, [np.arange(len(y))])
    return train[0], test[0]


def repeated_learning_curves(fit, X, y, X_test, y_test, sizes, orders):
    return _curves(fit, X, y, X_test, y_test, sizes, orders)


def _curves(fit, X, y, X_test, y_test, sizes, orders):
    table = np.empty((len(sizes), len(orders), 2))
    for s in reversed(range(len(sizes))):
        for r, order in enumerate(orders):
            rows = order[: sizes[s]]
            predict = fit(X[rows], y[rows])
            table[s, r, 1] = _mse(predict, X_test, y_test)
            table[s, r, 0] = _mse(predict, X[rows], y[rows])
    return tuple(table.T)


def generalization_gap(train_runs, test_runs):
    # Welford's running mean and variance.
    mean = squares = 0.0
    for count, (train, test) in enumerate(zip(train_runs, test_runs), 1):
        gap = test.astype(float) - train
        step = gap - mean
        mean = mean + step / count
        squares = squares + step * (gap - mean)
    return mean, np.sqrt(squares / count)


def more_data_verdict(train_mse, test_mse, target):
    holds = [test_mse[-1] <= target, train_mse[-1] < target, True]
    return np.array(["done", "more data", "another model"])[np.argmax(holds)]
