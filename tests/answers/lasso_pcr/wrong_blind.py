import numpy as np


# %% columns_of_vt -> columns_of_vt_taken
def pcr_basis(X_train, k):
    mean = X_train.mean(axis=0)
    return mean, np.linalg.svd(X_train - mean)[2][:, :k].T


# %% centred_after_projecting_by_own_mean -> centred_by_own_mean
def pcr_scores(X, mean, components):
    return (X - X.mean(axis=0)) @ components.T


# %% sample_variance -> sample_variance_of_scores
def soft(z, t):
    return np.where(z > t, z - t, np.where(z < -t, z + t, 0.0))


def lasso_on_scores(T, y, lam):
    return y.mean(), soft(T.T @ y / len(y), lam) / T.var(axis=0, ddof=1)


# %% least_squares_then_threshold -> score_weights_thresholded
def soft(z, t):
    return np.where(z > t, z - t, np.where(z < -t, z + t, 0.0))


def lasso_on_scores(T, y, lam):
    return y.mean(), soft(np.linalg.lstsq(T, y, rcond=None)[0], lam)


# %% mean_added -> mean_correction_added
def pcr_weight_map(b0, b, mean, components):
    w = b @ components
    return b0 + mean @ w, w


# %% y_centred_and_mean_lost -> mean_of_y_not_restored
def lasso_pcr_fit(X, y, k, lam):
    mean, C = pcr_basis(X, k)
    b0, b = lasso_on_scores(pcr_scores(X, mean, C), y - y.mean(), lam)
    return pcr_weight_map(b0, b, mean, C)


# %% y_centred_on_all_rows -> means_of_all_rows_for_intercept
def lasso_pcr_cv_mse(X, y, folds, k, lam):
    out = []
    X, y = X - X.mean(axis=0), y - y.mean()
    for tr, te in folds:
        _, w = lasso_pcr_fit(X[tr], y[tr], k, lam)
        out.append(np.mean((y[te] - X[te] @ w) ** 2))
    return np.array(out)


# %% train_is_everything_else -> trained_on_all_other_rows
def lasso_pcr_cv_mse(X, y, folds, k, lam):
    out = []
    for _, te in folds:
        tr = np.setdiff1d(np.arange(len(y)), te)
        w0, w = lasso_pcr_fit(X[tr], y[tr], k, lam)
        out.append(np.mean((y[te] - w0 - X[te] @ w) ** 2))
    return np.array(out)
