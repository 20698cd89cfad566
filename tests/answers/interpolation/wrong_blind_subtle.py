import numpy as np


# %% shape_instead_of_rank -> columns_counted
# Only counts equations and unknowns; shows on wide or square X with dependent rows.
def fits_any_targets(X):
    return X.shape[1] >= X.shape[0]


# %% augmented_rank_against_columns -> joint_rank_against_columns
# Compares the rank of [X y] with N, not with the rank of X; shows when columns are dependent.
def fits_these_targets(X, y):
    return bool(np.linalg.matrix_rank(np.column_stack([X, y])) <= X.shape[1])


# %% rows_treated_as_orthogonal -> rows_treated_alone
# Adds up the one-row solutions; shows with two or more rows that are not perpendicular.
def minimum_norm_fit(X, y):
    return X.T @ (y / np.sum(X**2, axis=1))


# %% returns_only_the_correction -> step_returned
# Forgets to add w_start back; shows whenever w_start is not zero.
def nearest_perfect_fit(X, y, w_start):
    return X.T @ np.linalg.solve(X @ X.T, y - X @ w_start)


# %% normal_equations_with_tiny_ridge -> ?
# One ridge formula stands in for both fits; shows when features are small (about 1e-4 or less).
def errors_by_width(X_train, y_train, X_test, y_test, widths):
    train_mse, test_mse = [], []
    for n in widths:
        A = X_train[:, :n]
        w = np.linalg.solve(A.T @ A + 1e-8 * np.eye(n), A.T @ y_train)
        train_mse.append(np.mean((A @ w - y_train) ** 2))
        test_mse.append(np.mean((X_test[:, :n] @ w - y_test) ** 2))
    return np.array(train_mse), np.array(test_mse)
