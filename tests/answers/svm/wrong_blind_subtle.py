import numpy as np


def _held_out_errors(fit, X, y, subjects, C):
    count = 0
    for s in np.unique(subjects):
        held = subjects == s
        w0, w = fit(X[~held], y[~held], C)
        count += np.sum(np.where(w0 + X[held] @ w >= 0, 1, -1) != y[held])
    return count


# %% mean_slack -> mean_slack
# Uses the mean of the slacks, not their sum; shows with any slack and M > 1.
def svm_objective(w0, w, X, y, C):
    return w @ w / 2 + C * svm_slack(w0, w, X, y).mean()


# %% only_rows_on_the_edge -> only_rows_on_the_edge
# Leaves out the rows that have slack; shows for any row inside the margin or misclassified.
def svm_support_mask(w0, w, X, y, tol):
    return np.abs(y * (w0 + X @ w) - 1) <= tol


# %% first_best_candidate -> first_c_wins_a_tie
# A tie goes to the first candidate, not the smallest; shows on ties among unsorted candidates.
def svm_choose_c(fit, X, y, subjects, candidates):
    errors = np.array([_held_out_errors(fit, X, y, subjects, C) for C in candidates])
    return errors, candidates[int(np.argmin(errors))]


# %% width_from_l1_norm -> width_over_absolute_sum
# Takes the root of each square before summing; shows when w has two or more nonzero entries.
def svm_margin_width(w):
    return 2 / np.sum(np.sqrt(w**2))


# %% ridge_term_doubled -> slack_priced_at_half
# Forgets that the row weights double on differentiating, so fits C / 2; shows with slack.
def svm_fit(X, y, C):
    A = np.c_[np.ones(len(y)), X]
    penalty = np.diag([0.0] + [1.0] * X.shape[1])
    theta = np.zeros(A.shape[1])
    for _ in range(300):
        d = np.maximum(np.abs(y - A @ theta), 1e-6)
        weighted = A.T * (C / (4 * d))
        theta = np.linalg.solve(weighted @ A + penalty, weighted @ (y * (1 + d)))
    return theta[0], theta[1:]


# %% zero_score_always_an_error -> zero_score_always_wrong
# Counts y * score <= 0 as an error; shows when a held-out +1 row scores exactly 0.
def svm_choose_c(fit, X, y, subjects, candidates):
    errors = np.zeros(len(candidates), dtype=int)
    for i, C in enumerate(candidates):
        for s in np.unique(subjects):
            held = subjects == s
            w0, w = fit(X[~held], y[~held], C)
            errors[i] += np.sum(y[held] * (w0 + X[held] @ w) <= 0)
    return errors, min(C for C, e in zip(candidates, errors) if e == errors.min())
