import numpy as np


# %% span_floored_at_one -> small_span_raised_to_one
# Guards zero spans with maximum(span, 1); shows on a column whose span is between 0 and 1.
def minmax_split(X_train, X_test):
    low, span = X_train.min(axis=0), np.maximum(np.ptp(X_train, axis=0), 1)
    return (X_train - low) / span, (X_test - low) / span


# %% outlier_assumed_to_be_the_maximum -> outlier_taken_for_the_maximum
# Takes the outlier as the new maximum; shows when it lies below the largest value of x.
def outlier_squeeze(x, outlier):
    return np.ptp(x) / (outlier - x.min()), x.std() / np.append(x, outlier).std()


# %% absolute_tolerance -> absolute_tolerance
# Compares the gradient with tol itself; shows whenever its first length is far from 1.
def descent_steps_by_scaling(X, y, tol, max_steps):
    def count(A):
        w, L = np.zeros(A.shape[1]), np.linalg.eigvalsh(A.T @ A)[-1]
        for steps in range(max_steps):
            g = A.T @ (A @ w - y)
            if np.linalg.norm(g) <= tol:
                return steps
            w = w - g / L
        return max_steps

    return count(X), count(minmax_split(X, X)[0])


# %% manhattan_distance -> manhattan_distance
# Takes the root before the sum, giving Manhattan distance; shows on scattered rows with N >= 2.
def nearest_rows_by_scaling(X_train, X_test):
    def search(A, B):
        return np.sqrt((B[:, None] - A[None]) ** 2).sum(axis=2).argmin(axis=1)

    return search(X_train, X_test), search(*minmax_split(X_train, X_test))


# %% target_low_not_added_back -> low_not_added_back
# Undoes the span but not the shift; shows whenever the smallest target is not 0.
def predict_via_scaled_target(fit, X_train, y_train, X_test):
    U, U_test = minmax_split(X_train, X_test)
    low, span = y_train.min(), np.ptp(y_train) or 1
    return fit(U, (y_train - low) / span)(U_test) * span


# %% intercept_uses_scaled_weights -> intercept_from_new_weights
# Uses v instead of w in the intercept; shows unless x_scale equals y_scale or the shifts are 0.
def model_in_scaled_units(w0, w, x_shift, x_scale, y_shift, y_scale):
    v = w * x_scale / y_scale
    return (w0 + x_shift @ v - y_shift) / y_scale, v
