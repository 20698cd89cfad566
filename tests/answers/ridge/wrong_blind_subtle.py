import numpy as np


# %% loss_divides_by_longer_side -> ?
# Takes M to be the longer side of X; shows when N > M.
def ridge_loss(w, X, y, lam):
    w = w.astype(float)
    residual = y - X @ w
    return float((residual @ residual + lam * (w @ w)) / (2 * max(X.shape)))


# %% gradient_stored_in_dtype_of_w -> integer_input
# Fills zeros_like(w) entry by entry; truncates the gradient when w holds integers.
def ridge_gradient(w, X, y, lam):
    X = X.astype(float)
    residual = X @ w - y
    gradient = np.zeros_like(w)
    for j in range(len(w)):
        gradient[j] = (X[:, j] @ residual + lam * w[j]) / len(y)
    return gradient


# %% diagonal_filled_in_integers -> integer_input
# Writes lam into the diagonal of X.T @ X; truncates for integer X and a fractional lam.
def normal_equations(X, y, lam):
    A = X.T @ X
    np.fill_diagonal(A, A.diagonal() + lam)
    return A, X.T @ y


# %% lam_has_a_floor -> ?
# Keeps lam at 1e-8 or more for safety; shrinks w when lam = 0 and X is in small units (1e-4).
def ridge_fit(X, y, lam):
    return np.linalg.solve(*normal_equations(X, y, max(lam, 1e-8)))


# %% small_determinant_taken_as_singular -> judged_singular_by_size
# Falls back on plain least squares if det(A) is tiny; shows for N > M with a small lam.
def ridge_fit(X, y, lam):
    X = X.astype(float)
    A = X.T @ X + lam * np.eye(X.shape[1])
    if abs(np.linalg.det(A)) < 1e-12:
        return np.linalg.lstsq(X, y, rcond=None)[0]
    return np.linalg.solve(A, X.T @ y)


# %% augment_skipped_without_penalty -> wrong_shape
# Adds no rows when there is no penalty; the shapes are wrong when lam = 0.
def augment(X, y, lam):
    if lam == 0:
        return X.astype(float), y.astype(float)
    n = X.shape[1]
    return np.vstack([X, np.sqrt(lam) * np.eye(n)]), np.concatenate([y, np.zeros(n)])


# %% augment_in_dtype_of_x -> integer_input
# Allocates X_aug in X's dtype; truncates sqrt(lam) for integer X unless lam is a perfect square.
def augment(X, y, lam):
    m, n = X.shape
    X_aug = np.zeros((m + n, n), dtype=X.dtype)
    X_aug[:m] = X
    X_aug[m:] = np.sqrt(lam) * np.eye(n)
    return X_aug, np.concatenate([y, np.zeros(n)])


# %% centred_by_overall_mean -> slopes_from_grand_mean
# Centres X by one mean for all columns; shows when N > 1 and the column means differ.
def ridge_fit_intercept(X, y, lam):
    centre = X.mean()
    w = ridge_fit(X - centre, y - y.mean(), lam)
    return float(np.mean(y - X @ w)), w


# %% centres_y_in_place -> changed_argument
# Centres y with -= after asarray; changes the caller's y when it is float64.
def ridge_fit_intercept(X, y, lam):
    y = np.asarray(y, dtype=float)
    x_mean, y_mean = X.mean(axis=0), y.mean()
    y -= y_mean
    w = ridge_fit(X - x_mean, y, lam)
    return float(y_mean - x_mean @ w), w


# %% intercept_penalty_in_integers -> ?
# Builds the penalty vector from an integer 0/1 mask in place; truncates a fractional lam.
def ridge_fit_intercept(X, y, lam):
    D = np.column_stack([np.ones(len(y)), X])
    penalty = np.array([0] + [1] * X.shape[1])
    penalty[1:] = lam
    solution = np.linalg.solve(D.T @ D + np.diag(penalty), D.T @ y)
    return float(solution[0]), solution[1:]
