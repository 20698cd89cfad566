import numpy as np


# %% test_cut_too -> test_set_cut_too
def errors_by_size(fit, X, y, X_test, y_test, sizes):
    train, test = [], []
    for m in sizes:
        predict = fit(X[:m], y[:m])
        train.append(np.mean((predict(X[:m]) - y[:m]) ** 2))
        test.append(np.mean((predict(X_test[:m]) - y_test[:m]) ** 2))
    return np.array(train), np.array(test)


# %% stored_like_sizes -> truncated
def errors_by_size(fit, X, y, X_test, y_test, sizes):
    train, test = np.zeros_like(sizes), np.zeros_like(sizes)
    for i, m in enumerate(sizes):
        predict = fit(X[:m], y[:m])
        train[i] = np.mean((predict(X[:m]) - y[:m]) ** 2)
        test[i] = np.mean((predict(X_test) - y_test) ** 2)
    return train, test


# %% orders_compound -> orders_compounded
def repeated_learning_curves(fit, X, y, X_test, y_test, sizes, orders):
    runs = []
    for order in orders:
        X, y = X[order], y[order]
        runs.append(errors_by_size(fit, X, y, X_test, y_test, sizes))
    return np.array(runs)[:, 0], np.array(runs)[:, 1]


# %% mask_of_small_numbers -> order_inverted
def repeated_learning_curves(fit, X, y, X_test, y_test, sizes, orders):
    train, test = np.zeros((2, len(orders), len(sizes)))
    for r, order in enumerate(orders):
        for s, m in enumerate(sizes):
            rows = order < m
            predict = fit(X[rows], y[rows])
            train[r, s] = np.mean((predict(X[rows]) - y[rows]) ** 2)
            test[r, s] = np.mean((predict(X_test) - y_test) ** 2)
    return train, test


# %% variances_added -> errors_taken_as_independent
def generalization_gap(train_runs, test_runs):
    return (test_runs - train_runs).mean(0), np.sqrt(test_runs.var(0) + train_runs.var(0))


# %% abs_of_mean_gap -> mean_gap_made_positive
def generalization_gap(train_runs, test_runs):
    gaps = test_runs - train_runs
    return np.abs(gaps.mean(0)), gaps.std(0)


# %% best_test_error -> done_at_any_size
def more_data_verdict(train_mse, test_mse, target):
    if test_mse.min() <= target:
        return "done"
    return "more data" if train_mse[-1] < target else "another model"


# %% must_still_fall -> test_error_must_be_falling
def more_data_verdict(train_mse, test_mse, target):
    if test_mse[-1] <= target:
        return "done"
    falling = len(test_mse) < 2 or test_mse[-1] < test_mse[-2]
    return "more data" if train_mse[-1] < target and falling else "another model"
