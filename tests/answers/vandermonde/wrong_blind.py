import numpy as np


# %% cast_after_power -> powers_overflow
def vandermonde(x, degree):
    return (x[:, None] ** np.arange(degree + 1)).astype(float)


# %% single_precision -> imprecise
def vandermonde(x, degree):
    return (x.astype(np.float32)[:, None] ** np.arange(degree + 1, dtype=np.float32)).astype(float)


# %% zeros_first_column -> first_column_zeros
def vandermonde(x, degree):
    X = np.zeros((len(x), degree + 1))
    for j in range(1, degree + 1):
        X[:, j] = x.astype(float) ** j
    return X


# %% last_column_unfilled -> wrong_slice
def vandermonde(x, degree):
    X = np.ones((len(x), degree + 1))
    for j in range(1, degree):
        X[:, j] = X[:, j - 1] * x
    return X


# %% repeated_squaring -> squared_again_and_again
def vandermonde(x, degree):
    X = np.ones((len(x), degree + 1))
    for j in range(1, degree + 1):
        X[:, j] = x if j == 1 else X[:, j - 1] ** 2
    return X


# %% sorts_rows -> reordered
def vandermonde(x, degree):
    X = np.ones((len(x), degree + 1))
    for j in range(1, degree + 1):
        X[:, j] = X[:, j - 1] * np.sort(x)
    return X


# %% times_not_power -> ones_then_multiples
def vandermonde(x, degree):
    X = np.ones((len(x), degree + 1))
    for j in range(1, degree + 1):
        X[:, j] = x * j
    return X


# %% descending_and_short -> off_by_one
def vandermonde(x, degree):
    return x.astype(float)[:, None] ** np.arange(degree)[::-1]


# %% tiny_ridge -> small_penalty_added
def fit_polynomial(x, y, degree):
    X = vandermonde(x, degree)
    return np.linalg.solve(X.T @ X + 1e-8 * np.eye(degree + 1), X.T @ y)


# %% lengths_not_undone -> column_lengths_not_undone
def fit_polynomial(x, y, degree):
    X = vandermonde(x, degree)
    lengths = np.linalg.norm(X, axis=0)
    w = np.linalg.lstsq(X / lengths, y, rcond=None)[0]
    return w


# %% repeats_dropped -> repeated_x_dropped
def fit_polynomial(x, y, degree):
    x, first = np.unique(x, return_index=True)
    y = y[first]
    X = vandermonde(x, degree)
    lengths = np.linalg.norm(X, axis=0)
    w = np.linalg.lstsq(X / lengths, y, rcond=None)[0]
    return w / lengths


# %% repeats_averaged -> repeated_x_averaged
def fit_polynomial(x, y, degree):
    x, group = np.unique(x, return_inverse=True)
    y = np.bincount(group, y) / np.bincount(group)
    X = vandermonde(x, degree)
    lengths = np.linalg.norm(X, axis=0)
    w = np.linalg.lstsq(X / lengths, y, rcond=None)[0]
    return w / lengths


# %% rounded_weights -> weights_rounded
def fit_polynomial(x, y, degree):
    X = vandermonde(x, degree)
    lengths = np.linalg.norm(X, axis=0)
    w = np.linalg.lstsq(X / lengths, y, rcond=None)[0]
    return (w / lengths).round(6)


# %% centred_x -> misused_argument
def fit_polynomial(x, y, degree):
    X = vandermonde(x - x.mean(), degree)
    lengths = np.linalg.norm(X, axis=0)
    w = np.linalg.lstsq(X / lengths, y, rcond=None)[0]
    return w / lengths


# %% horner_forwards -> weights_read_highest_first
def predict_polynomial(w, x):
    total = np.zeros(len(x))
    for weight in w:
        total = total * x + weight
    return total


# %% integer_terms -> prediction_overflows
def predict_polynomial(w, x):
    total = np.zeros(len(x))
    for j, weight in enumerate(w):
        total += weight * x**j
    return total


# %% horner_extra_x -> weights_paired_one_too_high
def predict_polynomial(w, x):
    total = np.zeros(len(x))
    for weight in w[::-1]:
        total = (total + weight) * x
    return total
