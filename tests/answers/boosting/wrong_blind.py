import numpy as np


# %% upper_median -> end_of_the_tied_interval
def best_constant(y, loss):
    if loss == "squared":
        return y.mean()
    if loss == "absolute":
        return np.sort(y)[len(y) // 2]
    p = np.mean(y == 1)
    return np.log(p / (1 - p))


# %% half_log_odds -> logistic_start_halved
def best_constant(y, loss):
    if loss == "squared":
        return y.mean()
    if loss == "absolute":
        return np.median(y)
    p = np.mean(y == 1)
    return 0.5 * np.log(p / (1 - p))


# %% zero_one_residual -> formula_for_labels_of_zero_and_one
def pseudo_residuals(y, scores, loss):
    if loss == "squared":
        return y - scores
    if loss == "absolute":
        return np.sign(y - scores)
    return y - 0.5 * (1 + np.tanh(scores / 2))


# %% unweighted_variances -> side_variances_added
def fit_stump(X, targets):
    best, low = None, np.inf
    for j, col in enumerate(X.T):
        values = np.unique(col)
        for t in (values[1:] + values[:-1]) / 2:
            a, b = targets[col <= t], targets[col > t]
            sse = a.var() + b.var()
            if sse < low:
                best, low = (j, t, a.mean(), b.mean()), sse
    return best


# %% residuals_shrunk_directly -> residuals_updated_by_subtraction
def boost_stumps(X, y, loss, n_rounds, rate):
    start = best_constant(y, loss)
    f = np.full(len(y), start, dtype=float)
    stumps = []
    r = pseudo_residuals(y, f, loss)
    for _ in range(n_rounds):
        j, t, a, b = stump = fit_stump(X, r)
        r = r - rate * np.where(X[:, j] <= t, a, b)
        stumps.append(stump)
    return start, stumps


# %% scores_start_at_zero -> start_left_out_of_scores
def boost_stumps(X, y, loss, n_rounds, rate):
    start = best_constant(y, loss)
    f = np.zeros(len(y))
    stumps = []
    for _ in range(n_rounds):
        j, t, a, b = stump = fit_stump(X, pseudo_residuals(y, f, loss))
        f += rate * np.where(X[:, j] <= t, a, b)
        stumps.append(stump)
    return start, stumps


# %% rows_alias -> every_row_is_the_last
def staged_scores(start, stumps, rate, X):
    rows = [np.full(len(X), start)]
    for j, t, a, b in stumps:
        f = rows[-1].astype(float, copy=False)
        f += rate * np.where(X[:, j] <= t, a, b)
        rows.append(f)
    return np.vstack(rows)


# %% first_rise -> stops_at_first_rise
def stopping_round(staged, y_val):
    mse = np.mean((staged - y_val) ** 2, axis=1)
    r = 0
    while r + 1 < len(mse) and mse[r + 1] < mse[r]:
        r += 1
    return r
