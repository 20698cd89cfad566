import numpy as np


def _mse(fit, Z_train, y_train, Z_test, y_test):
    predict = fit(Z_train, y_train)
    return float(np.mean((np.asarray(predict(Z_test), dtype=float) - y_test) ** 2))


# %% constant_judged_by_allclose -> nearly_constant_column
# Calls a column constant if allclose to its first value; shows for a big offset, as 1e6 + 0..5.
def fit_scaler(X_train):
    constant = np.isclose(X_train, X_train[0]).all(axis=0)
    return X_train.mean(axis=0), np.where(constant, 1.0, X_train.std(axis=0))


# %% constant_judged_by_ends -> constant_judged_by_ends
# Compares only the first and last rows; shows when a varying column starts and ends alike.
def fit_scaler(X_train):
    constant = X_train[0] == X_train[-1]
    return X_train.mean(axis=0), np.where(constant, 1.0, X_train.std(axis=0))


# %% invert_stored_in_dtype_of_z -> integer_input
# Fills empty_like(Z) column by column; gives truncated integers when Z holds integers.
def invert_scaler(Z, mean, std):
    X = np.empty_like(Z)
    for j in range(Z.shape[1]):
        X[:, j] = Z[:, j] * std[j] + mean[j]
    return X


# %% constant_columns_zeroed_in_test -> constant_column_divides
# Zeroes columns that are constant in training; shows when a test row has another value there.
def standardize_split(X_train, X_test):
    mean, std = fit_scaler(X_train)
    Z_train, Z_test = apply_scaler(X_train, mean, std), apply_scaler(X_test, mean, std)
    Z_test[:, (X_train == X_train[0]).all(axis=0)] = 0.0
    return Z_train, Z_test


# %% test_cast_to_training_dtype -> integer_input
# Casts the test rows to the training dtype; truncates float test rows if X_train is integer.
def standardize_split(X_train, X_test):
    mean, std = fit_scaler(X_train)
    X_test = np.asarray(X_test, dtype=X_train.dtype)
    return apply_scaler(X_train, mean, std), apply_scaler(X_test, mean, std)


# %% train_taken_as_complement -> training_rows_inferred
# Trains on all the rows outside test; shows when folds leave rows out, as in a time-series split.
def cv_scaled_mse(fit, X, y, folds):
    scores = []
    for _, test in folds:
        train = np.setdiff1d(np.arange(len(y)), test)
        Z_train, Z_test = standardize_split(X[train], X[test])
        scores.append(_mse(fit, Z_train, y[train], Z_test, y[test]))
    return np.array(scores)


# %% test_rows_by_mask_targets_by_index -> ?
# Picks test rows by a mask but their targets by index; they mismatch when test is not sorted.
def cv_scaled_mse(fit, X, y, folds):
    scores = []
    for train, test in folds:
        held_out = np.isin(np.arange(len(y)), test)
        Z_train, Z_test = standardize_split(X[train], X[held_out])
        scores.append(_mse(fit, Z_train, y[train], Z_test, y[test]))
    return np.array(scores)


# %% scaled_rows_carried_over -> scaled_again_and_again
# Rescales the last fold's scaled X; shows when a column is constant in a later training part only.
def cv_scaled_mse(fit, X, y, folds):
    scores = []
    for train, test in folds:
        X = apply_scaler(X, *fit_scaler(X[train]))
        scores.append(_mse(fit, X[train], y[train], X[test], y[test]))
    return np.array(scores)
