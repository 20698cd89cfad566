import numpy as np


# %% mean_for_absolute_loss -> mean_for_absolute_loss
# Uses the mean under the absolute loss too; shows on any skewed y.
def best_constant(y, loss):
    if loss == "logistic":
        return np.log(np.sum(y == 1) / np.sum(y == -1))
    return np.mean(y)


# %% logistic_exponent_sign -> right_rows_pushed_hardest
# Has exp(-y*f) where exp(y*f) belongs; shows under the logistic loss at any nonzero score.
def pseudo_residuals(y, scores, loss):
    if loss == "squared":
        return y - scores
    if loss == "absolute":
        return np.sign(y - scores)
    return y * np.exp(-np.logaddexp(0, -y * scores))


# %% stages_not_accumulated -> stumps_not_accumulated
# Each stage is start plus only its own stump; shows with two or more stumps.
def staged_scores(start, stumps, rate, X):
    staged = np.full((len(stumps) + 1, len(X)), float(start))
    for r, (j, cut, left, right) in enumerate(stumps):
        staged[r + 1] += rate * np.where(X[:, j] <= cut, left, right)
    return staged


# %% thresholds_between_repeats -> ?
# Sorts but does not deduplicate, so a repeated value is itself a threshold; shows on repeats.
def fit_stump(X, targets):
    best, least = None, np.inf
    for j in range(X.shape[1]):
        values = np.sort(X[:, j])
        for cut in (values[1:] + values[:-1]) / 2:
            mask = X[:, j] <= cut
            if mask.all():
                continue
            a, b = targets[mask], targets[~mask]
            error = np.sum((a - a.mean()) ** 2) + np.sum((b - b.mean()) ** 2)
            if error < least:
                best, least = (j, cut, a.mean(), b.mean()), error
    return best


# %% stops_when_residuals_vanish -> off_by_one
# Leaves the loop once the fit is perfect, so too few stumps; shows on a step in y with rate 1.
def boost_stumps(X, y, loss, n_rounds, rate):
    start = best_constant(y, loss)
    scores, stumps = np.full(len(y), float(start)), []
    for _ in range(n_rounds):
        residuals = pseudo_residuals(y, scores, loss)
        if np.allclose(residuals, 0):
            break
        j, cut, left, right = stump = fit_stump(X, residuals)
        stumps.append(stump)
        scores = scores + rate * np.where(X[:, j] <= cut, left, right)
    return start, stumps


# %% first_local_minimum -> stops_at_first_rise
# Stops at the first round that does not improve; shows when the error later falls further.
def stopping_round(staged, y_val):
    errors = np.mean((staged - y_val) ** 2, axis=1)
    r = 0
    while r + 1 < len(errors) and errors[r + 1] < errors[r]:
        r += 1
    return r
