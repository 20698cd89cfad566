import numpy as np


# %% train_error_on_all_rows -> training_error_on_all_rows
# Measures the training error on all M rows; shows at any size below M.
def errors_by_size(fit, X, y, X_test, y_test, sizes):
    models = [fit(X[:m], y[:m]) for m in sizes]
    train = [np.mean((predict(X) - y) ** 2) for predict in models]
    test = [np.mean((predict(X_test) - y_test) ** 2) for predict in models]
    return np.array(train), np.array(test)


# %% test_set_cut_to_m -> test_set_cut_too
# Slices the test set to m rows too; shows when P is larger than a size.
def errors_by_size(fit, X, y, X_test, y_test, sizes):
    train, test = [], []
    for m in sizes:
        predict = fit(X[:m], y[:m])
        train.append(np.mean((predict(X[:m]) - y[:m]) ** 2))
        test.append(np.mean((predict(X_test[:m]) - y_test[:m]) ** 2))
    return np.array(train), np.array(test)


# %% permutations_compound -> orders_compounded
# Reorders the already reordered rows; shows from run 2 on, unless the first order is the identity.
def repeated_learning_curves(fit, X, y, X_test, y_test, sizes, orders):
    train_runs, test_runs = [], []
    for order in orders:
        X, y = X[order], y[order]
        train, test = errors_by_size(fit, X, y, X_test, y_test, sizes)
        train_runs.append(train)
        test_runs.append(test)
    return np.array(train_runs), np.array(test_runs)


# %% absolute_gaps -> absolute_gaps
# Takes the absolute value of each gap; shows when a run's test error is below its training error.
def generalization_gap(train_runs, test_runs):
    gaps = np.abs(test_runs - train_runs)
    return gaps.mean(axis=0), gaps.std(axis=0)


# %% spread_of_test_errors -> ignored_argument
# Gives the SD of the test errors, not of the gaps; shows when training errors vary between runs.
def generalization_gap(train_runs, test_runs):
    return (test_runs - train_runs).mean(axis=0), test_runs.std(axis=0)


# %% best_test_error_not_last -> done_at_any_size
# Uses the lowest test error of any size; shows when the curve dips to target and rises again.
def more_data_verdict(train_mse, test_mse, target):
    if test_mse.min() <= target:
        return "done"
    return "more data" if train_mse[-1] < target else "another model"
