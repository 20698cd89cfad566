import numpy as np


# %% full_rank_either_way -> full_rank_of_either_kind
def fits_any_targets(X):
    return bool(np.linalg.matrix_rank(X) == min(X.shape))


# %% gram_determinant -> determinant_trusted
def fits_any_targets(X):
    return bool(abs(np.linalg.det(X @ X.T)) > 1e-10)


# %% projection_by_qr -> projected_on_all_of_q
def fits_these_targets(X, y):
    Q, _ = np.linalg.qr(X)
    return bool(np.allclose(Q @ (Q.T @ y), y))


# %% augmented_rank_at_most_n -> joint_rank_against_columns
def fits_these_targets(X, y):
    return bool(np.linalg.matrix_rank(np.c_[X, y]) <= X.shape[1])


# %% small_ridge -> small_penalty_added
def minimum_norm_fit(X, y):
    return np.linalg.solve(X.T @ X + 1e-8 * np.eye(X.shape[1]), X.T @ y)


# %% residual_backwards -> step_backwards
def nearest_perfect_fit(X, y, w_start):
    return w_start + minimum_norm_fit(X, X @ w_start - y)


# %% weights_cut_from_full_fit -> full_fit_cut_short
def errors_by_width(X_train, y_train, X_test, y_test, widths):
    M, N = X_train.shape
    if N >= M:
        w = minimum_norm_fit(X_train, y_train)
    else:
        w = np.linalg.solve(X_train.T @ X_train, X_train.T @ y_train)
    train = [np.mean((X_train[:, :n] @ w[:n] - y_train) ** 2) for n in widths]
    test = [np.mean((X_test[:, :n] @ w[:n] - y_test) ** 2) for n in widths]
    return np.array(train), np.array(test)


# %% normal_equations_until_they_raise -> wide_fit_not_shortest
def errors_by_width(X_train, y_train, X_test, y_test, widths):
    train, test = [], []
    for n in widths:
        A = X_train[:, :n]
        try:
            w = np.linalg.solve(A.T @ A, A.T @ y_train)
        except np.linalg.LinAlgError:
            w = minimum_norm_fit(A, y_train)
        train.append(np.mean((A @ w - y_train) ** 2))
        test.append(np.mean((X_test[:, :n] @ w - y_test) ** 2))
    return np.array(train), np.array(test)
