import numpy as np


def _constant(X):
    return (X == X[0]).all(axis=0)


def _mse(y, y_hat):
    return np.mean((y - y_hat) ** 2)


# %% sample_sd -> sample_sd
# Divides by M - 1.
def fit_scaler(X_train):
    return X_train.mean(axis=0), np.where(_constant(X_train), 1.0, X_train.std(axis=0, ddof=1))


# %% sd_floored_at_one -> small_sd_raised_to_one
# Guards against zero with a maximum, which also replaces every real SD below 1.
def fit_scaler(X_train):
    return X_train.mean(axis=0), np.maximum(X_train.std(axis=0), 1.0)


# %% missing_parentheses -> only_the_mean_divided
# Divides only the mean by std.
def apply_scaler(X, mean, std):
    return X - mean / std


# %% scaled_into_integer_copy -> integer_input
# Writes the z-scores into a copy of X, which truncates them when X holds integers.
def apply_scaler(X, mean, std):
    Z = X.copy()
    for j in range(X.shape[1]):
        Z[:, j] = (X[:, j] - mean[j]) / std[j]
    return Z


# %% undone_in_wrong_order -> undone_in_the_same_order
# Adds the mean before multiplying by std.
def invert_scaler(Z, mean, std):
    return (Z.astype(float) + mean) * std


# %% inverts_in_place -> changed_argument
# asarray does not copy a float Z, so the caller's z-scores are overwritten.
def invert_scaler(Z, mean, std):
    X = np.asarray(Z, dtype=float)
    X *= std
    X += mean
    return X


# %% statistics_from_both_sets -> pooled_statistics
# Learns the statistics from training and test rows together.
def standardize_split(X_train, X_test):
    mean, std = fit_scaler(np.vstack([X_train, X_test]))
    return apply_scaler(X_train, mean, std), apply_scaler(X_test, mean, std)


# %% refits_on_scaled_training_rows -> test_rows_left_raw
# Overwrites X_train with its z-scores, then learns the test set's statistics from those.
def standardize_split(X_train, X_test):
    X_train = apply_scaler(X_train, *fit_scaler(X_train))
    X_test = apply_scaler(X_test, *fit_scaler(X_train))
    return X_train, X_test


# %% scaled_once_before_folds -> scaled_before_folds
# Scales all of X before splitting, so the test rows leak into the statistics.
def cv_scaled_mse(fit, X, y, folds):
    Z = apply_scaler(X, *fit_scaler(X))
    return np.array([_mse(y[test], fit(Z[train], y[train])(Z[test])) for train, test in folds])


# %% train_is_everything_else -> training_rows_inferred
# Ignores the given training rows and uses all rows but the test ones: right for plain k-fold.
def cv_scaled_mse(fit, X, y, folds):
    scores = []
    for _, test in folds:
        train = np.setdiff1d(np.arange(len(X)), test)
        Z_train, Z_test = standardize_split(X[train], X[test])
        scores.append(_mse(y[test], fit(Z_train, y[train])(Z_test)))
    return np.array(scores)


# %% divides_by_nominal_fold_size -> ?
# Divides each sum of squares by M / k: right only for equal folds that cover all the rows.
def cv_scaled_mse(fit, X, y, folds):
    scores = []
    for train, test in folds:
        Z_train, Z_test = standardize_split(X[train], X[test])
        error = y[test] - fit(Z_train, y[train])(Z_test)
        scores.append(np.sum(error**2) / (len(X) / len(folds)))
    return np.array(scores)


# %% column_minus_vector -> errors_broadcast
# Subtracts (P,) predictions from a (P, 1) column of targets: right for one test row.
def cv_scaled_mse(fit, X, y, folds):
    scores = []
    for train, test in folds:
        Z_train, Z_test = standardize_split(X[train], X[test])
        scores.append(_mse(y[test].reshape(-1, 1), fit(Z_train, y[train])(Z_test)))
    return np.array(scores)
