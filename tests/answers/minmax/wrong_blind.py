import numpy as np


# %% span_at_least_one -> small_span_raised_to_one
def minmax_split(X_train, X_test):
    low, span = X_train.min(0), np.maximum(np.ptp(X_train, axis=0), 1)
    return (X_train - low) / span, (X_test - low) / span


# %% outlier_assumed_high -> outlier_taken_for_the_maximum
def outlier_squeeze(x, outlier):
    return np.ptp(x) / (outlier - x.min()), x.std() / np.append(x, outlier).std()


# %% outlier_inserted_as_integer -> integer_input
def outlier_squeeze(x, outlier):
    more = np.insert(x, 0, outlier)
    return np.ptp(x) / np.ptp(more), x.std() / more.std()


# %% start_length_shared -> start_of_raw_features
def descent_steps_by_scaling(X, y, tol, max_steps):
    first = np.linalg.norm(X.T @ y)
    counts = []
    for A in (X, minmax_split(X, X)[0]):
        L, w, k = np.linalg.eigvalsh(A.T @ A)[-1], np.zeros(A.shape[1]), 0
        while k < max_steps and np.linalg.norm(A.T @ (A @ w - y)) > tol * first:
            w, k = w - A.T @ (A @ w - y) / L, k + 1
        counts.append(k)
    return tuple(counts)


# %% first_eigenvalue_of_eig -> ?
def descent_steps_by_scaling(X, y, tol, max_steps):
    counts = []
    for A in (X, minmax_split(X, X)[0]):
        first = np.linalg.norm(A.T @ y)
        L, w, k = np.linalg.eigvals(A.T @ A)[0].real, np.zeros(A.shape[1]), 0
        while k < max_steps and np.linalg.norm(A.T @ (A @ w - y)) > tol * first:
            w, k = w - A.T @ (A @ w - y) / L, k + 1
        counts.append(k)
    return tuple(counts)


# %% sum_then_square -> differences_summed_first
def nearest_rows_by_scaling(X_train, X_test):
    def near(A, B):
        return ((B[:, None] - A).sum(2) ** 2).argmin(1)

    return near(X_train, X_test), near(*minmax_split(X_train, X_test))


# %% back_by_the_maximum -> mapped_back_by_the_maximum
def predict_via_scaled_target(fit, X_train, y_train, X_test):
    U, V = minmax_split(X_train, X_test)
    span = np.ptp(y_train) or 1
    return fit(U, (y_train - y_train.min()) / span)(V) * y_train.max() + y_train.min()


# %% intercept_from_new_weights -> intercept_from_new_weights
def model_in_scaled_units(w0, w, x_shift, x_scale, y_shift, y_scale):
    w = w * x_scale / y_scale
    return (w0 + w @ x_shift - y_shift) / y_scale, w
