import numpy as np


# %% cast_after_power -> powers_overflow
# Takes the powers in integers and converts to float afterwards, when they have already overflowed.
def vandermonde(x, degree):
    return np.column_stack([x**j for j in range(degree + 1)]).astype(np.float64)


# %% highest_power_first -> highest_power_first
# Orders the columns from the highest power down, as np.vander does.
def vandermonde(x, degree):
    return x.astype(float)[:, None] ** np.arange(degree, -1, -1)


# %% last_column_unfilled -> wrong_slice
# The loop stops one short, so the column of the top power keeps its initial ones.
def vandermonde(x, degree):
    X = np.ones((len(x), degree + 1))
    for j in range(1, degree):
        X[:, j] = x.astype(float) ** j
    return X


# %% running_power_aliases_x -> squared_again_and_again
# The running power is x itself, so *= squares it each time (and changes a float argument).
def vandermonde(x, degree):
    x = np.asarray(x, dtype=float)
    X = np.ones((len(x), degree + 1))
    power = x
    for j in range(1, degree + 1):
        X[:, j] = power
        power *= x
    return X


# %% always_has_linear_column -> degree_zero_matrix
# Starts from the columns 1 and x, so degree 0 gives two columns.
def vandermonde(x, degree):
    x = x.astype(float)
    columns = [np.ones(len(x)), x]
    for j in range(2, degree + 1):
        columns.append(x**j)
    return np.column_stack(columns)


# %% squares_previous_column -> squared_again_and_again
# Squares the previous column instead of multiplying it by x: right only up to degree 2.
def vandermonde(x, degree):
    X = np.ones((len(x), degree + 1))
    for j in range(1, degree + 1):
        X[:, j] = x if j == 1 else X[:, j - 1] ** 2
    return X


# %% interpolates_first_points -> only_first_points_fitted
# Makes the system square by keeping only degree + 1 distinct points, and ignores the rest.
def fit_polynomial(x, y, degree):
    keep = np.sort(np.unique(x, return_index=True)[1])[: degree + 1]
    return np.linalg.solve(vandermonde(x[keep], degree), y[keep])


# %% sorts_x_but_not_y -> x_sorted_without_y
# Sorts x, as for a plot, and leaves y in its old order.
def fit_polynomial(x, y, degree):
    return np.linalg.lstsq(vandermonde(np.sort(x), degree), y, rcond=None)[0]


# %% drops_repeated_x -> repeated_x_dropped
# Keeps only the first sample at each x, believing that repeats make the system singular.
def fit_polynomial(x, y, degree):
    values, first = np.unique(x, return_index=True)
    return np.linalg.lstsq(vandermonde(values, degree), y[first], rcond=None)[0]


# %% jitter_on_diagonal -> small_penalty_added
# Adds 1e-6 to the diagonal "to be safe", which shrinks the weights when x is small.
def fit_polynomial(x, y, degree):
    X = vandermonde(x, degree)
    return np.linalg.solve(X.T @ X + 1e-6 * np.eye(degree + 1), X.T @ y)


# %% weights_as_column -> extra_axis
# Reshapes y to a column and so returns shape (degree + 1, 1).
def fit_polynomial(x, y, degree):
    return np.linalg.lstsq(vandermonde(x, degree), y.reshape(-1, 1), rcond=None)[0]


# %% horner_wrong_direction -> weights_read_highest_first
# Runs Horner's rule from w[0], which treats w as highest power first.
def predict_polynomial(w, x):
    y_hat = np.zeros(len(x))
    for weight in w:
        y_hat = y_hat * x + weight
    return y_hat


# %% integer_powers_in_sum -> prediction_overflows
# The accumulator is float, but each term is worked out in integers and can overflow.
def predict_polynomial(w, x):
    y_hat = np.zeros(len(x))
    for j in range(len(w)):
        y_hat += w[j] * x**j
    return y_hat


# %% output_like_x -> integer_input
# Fills zeros_like(x), so predictions at integer x are truncated to integers.
def predict_polynomial(w, x):
    X = vandermonde(x, len(w) - 1)
    y_hat = np.zeros_like(x)
    for i in range(len(x)):
        y_hat[i] = X[i] @ w
    return y_hat
