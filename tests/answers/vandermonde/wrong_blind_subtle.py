import numpy as np


# %% float_matrix_integer_powers -> powers_overflow
# Fills a float matrix with powers taken in integers; overflows for x = 1000, degree 7.
def vandermonde(x, degree):
    X = np.empty((len(x), degree + 1))
    for j in range(degree + 1):
        X[:, j] = x**j
    return X


# %% always_has_linear_column -> degree_zero_matrix
# Starts from the columns 1 and x; gives one column too many when degree is 0.
def vandermonde(x, degree):
    x = x.astype(np.float64)
    columns = [np.ones(len(x)), x]
    for _ in range(2, degree + 1):
        columns.append(columns[-1] * x)
    return np.column_stack(columns)


# %% repeats_averaged_without_weights -> repeated_x_averaged
# Replaces repeated x by one point at their mean y; shows when x repeats unevenly, with noise.
def fit_polynomial(x, y, degree):
    values, which = np.unique(x, return_inverse=True)
    means = np.bincount(which, weights=y) / np.bincount(which)
    return np.linalg.lstsq(vandermonde(values, degree), means, rcond=None)[0]


# %% small_ridge_added -> small_penalty_added
# Adds 1e-10 to the diagonal for safety; badly off for small x, such as a cubic on [0, 0.01].
def fit_polynomial(x, y, degree):
    X = vandermonde(x, degree)
    return np.linalg.solve(X.T @ X + 1e-10 * np.eye(degree + 1), X.T @ y)


# %% tiny_weights_zeroed -> fixed_size_assumed
# Tidies weights below 1e-8 to 0; shows when a high power of large x needs a tiny weight.
def fit_polynomial(x, y, degree):
    Q, R = np.linalg.qr(vandermonde(x, degree))
    w = np.linalg.solve(R, Q.T @ y)
    w[np.isclose(w, 0)] = 0.0
    return w


# %% horner_cast_too_late -> prediction_overflows
# Runs Horner's rule in the inputs' dtype; overflows when w and large x are both integers.
def predict_polynomial(w, x):
    total = np.zeros_like(x)
    for weight in w[::-1]:
        total = total * x + weight
    return total.astype(np.float64)


# %% constant_gives_scalar -> degree_zero_prediction
# Starts Horner's rule from a bare number; gives shape () and not (M,) when w has one entry.
def predict_polynomial(w, x):
    total = np.float64(w[-1])
    for weight in w[-2::-1]:
        total = total * x + weight
    return np.asarray(total, dtype=np.float64)


# %% zero_weights_trimmed_both_ends -> zero_weights_dropped
# trim_zeros also strips the low end, which shifts every power; shows when w[0] is 0.
def predict_polynomial(w, x):
    w = np.trim_zeros(w) if np.any(w) else w
    return vandermonde(x, len(w) - 1) @ w.astype(np.float64)
