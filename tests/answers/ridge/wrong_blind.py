import numpy as np


# %% square_of_sum -> weights_summed_then_squared
def ridge_loss(w, X, y, lam):
    r = y - X @ w
    return (np.sum(r**2) + lam * np.sum(w) ** 2) / (2 * len(y))


# %% means_of_both -> wrong_term
def ridge_loss(w, X, y, lam):
    return (np.mean((y - X @ w) ** 2) + lam * np.mean(w**2)) / 2


# %% no_brackets -> times_m_for_over_m
def ridge_loss(w, X, y, lam):
    r = y - X @ w
    return (np.sum(r**2) + lam * np.sum(w**2)) / 2 * len(y)


# %% first_weight_free -> first_weight_free_in_loss
def ridge_loss(w, X, y, lam):
    r = y - X @ w
    return (np.sum(r**2) + lam * np.sum(w[1:] ** 2)) / (2 * len(y))


# %% penalty_summed -> penalty_gradient_summed
def ridge_gradient(w, X, y, lam):
    return (lam * w.sum() - X.T @ (y - X @ w)) / len(y)


# %% sign_and_no_m -> wrong_term
def ridge_gradient(w, X, y, lam):
    return X.T @ (y - X @ w) + lam * w


# %% divides_by_n -> constant_factor
def ridge_gradient(w, X, y, lam):
    return (lam * w - X.T @ (y - X @ w)) / len(w)


# %% integer_diagonal -> integer_input
def normal_equations(X, y, lam):
    A = X.T @ X
    np.fill_diagonal(A, A.diagonal() + lam)
    return A, X.T @ y


# %% only_b_divided -> constant_factor
def normal_equations(X, y, lam):
    m, n = X.shape
    return (X.T @ X + lam * np.eye(n)), X.T @ y / m


# %% lam_floor -> ?
def ridge_fit(X, y, lam):
    return np.linalg.solve(*normal_equations(X, y, max(lam, 1e-6)))


# %% uniform_shrinkage -> least_squares_shrunk
def ridge_fit(X, y, lam):
    return np.linalg.lstsq(X, y, rcond=None)[0] / (1 + lam)


# %% elementwise_inverse -> inverted_entry_by_entry
def ridge_fit(X, y, lam):
    A, b = normal_equations(X, y, lam)
    return (1 / A) @ b


# %% integer_buffer -> integer_input
def augment(X, y, lam):
    m, n = X.shape
    X_aug = np.zeros((m + n, n), dtype=X.dtype)
    X_aug[:m], X_aug[m:] = X, np.sqrt(lam) * np.eye(n)
    return X_aug, np.append(y, np.zeros(n))


# %% zeros_at_wrong_end -> invented_rows_first
def augment(X, y, lam):
    n = X.shape[1]
    return np.vstack([np.sqrt(lam) * np.eye(n), X]), np.concatenate([y, np.zeros(n)])


# %% no_rows_at_zero -> wrong_shape
def augment(X, y, lam):
    if lam == 0:
        return X.copy(), y.copy()
    n = X.shape[1]
    return np.vstack([np.sqrt(lam) * np.eye(n), X]), np.concatenate([np.zeros(n), y])


# %% grand_mean -> centred_by_grand_mean
def ridge_fit_intercept(X, y, lam):
    centre = np.full(X.shape[1], X.mean())
    w = ridge_fit(X - centre, y - y.mean(), lam)
    return y.mean() - centre @ w, w


# %% only_y_centred -> only_y_centred
def ridge_fit_intercept(X, y, lam):
    centre = X.mean(axis=0)
    w = ridge_fit(X, y - y.mean(), lam)
    return y.mean() - centre @ w, w


# %% standardised_and_back -> penalty_on_z_scores
def ridge_fit_intercept(X, y, lam):
    sd = np.where(X.std(axis=0) > 0, X.std(axis=0), 1)
    centre = X.mean(axis=0)
    w = ridge_fit((X - centre) / sd, y - y.mean(), lam) / sd
    return y.mean() - centre @ w, w
