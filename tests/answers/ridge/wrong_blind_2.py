import numpy as np


# %% penalty_outside_the_average -> wrong_term
# Divides only the data term by M, and merely halves the penalty.
def ridge_loss(w, X, y, lam):
    return np.mean((y - X @ w) ** 2) / 2 + lam * np.sum(w**2) / 2


# %% square_of_sum_of_weights -> weights_summed_then_squared
# Squares the sum of the weights instead of summing their squares: right for one feature.
def ridge_loss(w, X, y, lam):
    return (np.sum((y - X @ w) ** 2) + lam * np.sum(w) ** 2) / (2 * len(y))


# %% residual_sign_flipped -> gradient_points_downhill
# Forgets the chain rule's minus sign on y - Xw.
def ridge_gradient(w, X, y, lam):
    return (X.T @ (y - X @ w) + lam * w) / len(y)


# %% first_weight_unpenalised -> first_weight_free_in_gradient
# Treats w[0] as an intercept and leaves it out of the penalty's gradient.
def ridge_gradient(w, X, y, lam):
    gradient = X.T @ (X @ w - y) / len(y)
    gradient[1:] += lam * w[1:] / len(y)
    return gradient


# %% gradient_buffer_like_w -> integer_input
# Fills zeros_like(w), which truncates the gradient when w holds integers.
def ridge_gradient(w, X, y, lam):
    gradient = np.zeros_like(w)
    error = X @ w - y
    for j in range(len(w)):
        gradient[j] = (X[:, j] @ error + lam * w[j]) / len(y)
    return gradient


# %% lam_added_everywhere -> lam_added_everywhere
# Broadcasts lam onto every entry, not just the diagonal: right for one feature.
def normal_equations(X, y, lam):
    return X.T @ X + lam, X.T @ y


# %% diagonal_truncated -> integer_input
# Writes the new diagonal into X.T @ X, which drops lam's fraction when X holds integers.
def normal_equations(X, y, lam):
    A = X.T @ X
    for j in range(len(A)):
        A[j, j] += lam
    return A, X.T @ y


# %% lam_not_averaged -> lam_times_m
# Divides X.T @ X and X.T @ y by M, but not lam.
def normal_equations(X, y, lam):
    m, n = X.shape
    return X.T @ X / m + lam * np.eye(n), X.T @ y / m


# %% shrinks_least_squares -> ?
# Shrinks each least-squares weight on its own, which is right only for orthogonal columns.
def ridge_fit(X, y, lam):
    w = np.linalg.lstsq(X, y, rcond=None)[0]
    squares = np.sum(X**2, axis=0)
    return w * squares / (squares + lam)


# %% no_square_root -> lam_not_rooted
# Appends lam times the identity, not its square root: right for lam 0 or 1.
def augment(X, y, lam):
    n = X.shape[1]
    return np.vstack([X, lam * np.eye(n)]), np.concatenate([y, np.zeros(n)])


# %% padded_integer_matrix -> integer_input
# np.pad keeps X's dtype, so sqrt(lam) is truncated when X holds integers.
def augment(X, y, lam):
    m, n = X.shape
    X_aug = np.pad(X, ((0, n), (0, 0)))
    X_aug[m:] = np.sqrt(lam) * np.eye(n)
    return X_aug, np.pad(y, (0, n))


# %% intercept_is_mean_of_y -> intercept_is_mean_of_y
# Never undoes the centring of X in the intercept: right when X is already centred.
def ridge_fit_intercept(X, y, lam):
    return y.mean(), ridge_fit(X - X.mean(axis=0), y - y.mean(), lam)


# %% centres_by_grand_mean -> centred_by_grand_mean
# Forgets axis=0 and centres by the mean of all entries: right for one feature.
def ridge_fit_intercept(X, y, lam):
    x_bar = X.mean()
    w = ridge_fit(X - x_bar, y - y.mean(), lam)
    return y.mean() - np.sum(x_bar * w), w


# %% centres_callers_x -> changed_argument
# asarray does not copy a float X, so centring in place changes the caller's array.
def ridge_fit_intercept(X, y, lam):
    X = np.asarray(X, dtype=float)
    x_bar = X.mean(axis=0)
    X -= x_bar
    w = ridge_fit(X, y - y.mean(), lam)
    return y.mean() - x_bar @ w, w
