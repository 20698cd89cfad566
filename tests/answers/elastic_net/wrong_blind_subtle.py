import numpy as np


def _soft(z, t):
    return np.sign(z) * np.maximum(np.abs(z) - t, 0)


# %% squared_penalty_not_halved -> wrong_term
# Forgets the / 2 of the squared penalty; shows when lam2 > 0 and w is not 0.
def elastic_net_loss(w, X, y, lam1, lam2):
    return np.mean((y - X @ w) ** 2) / 2 + lam1 * np.abs(w).sum() + lam2 * (w @ w)


# %% assumes_unit_column -> column_assumed_standardized
# Divides by 1 + lam2, as for a standardised column; shows when mean(x²) is not 1.
def elastic_net_weight(x, y, lam1, lam2):
    return _soft(x @ y / len(y), lam1) / (1 + lam2)


# %% single_weight_shared_out -> one_weight_split_evenly
# Splits the one-column weight evenly, with lam2 unchanged; shows when copies > 1.
def weight_per_copy(x, y, copies, lam1, lam2):
    return elastic_net_weight(x, y, lam1, lam2) / copies


# %% stops_on_signed_change -> ?
# Subtle: the stopping test has no abs; shows when no weight rises in a sweep (all negative).
def elastic_net_fit(X, y, lam1, lam2):
    w = np.zeros(X.shape[1])
    for _ in range(1000):
        old = w.copy()
        for j in range(len(w)):
            w[j] = elastic_net_weight(X[:, j], y - X @ w + X[:, j] * w[j], lam1, lam2)
        if np.max(w - old) < 1e-8:
            break
    return w


# %% zero_weights_never_revisited -> ?
# Subtle: skips zero weights after the first sweep; shows when a feature must enter later.
def elastic_net_fit(X, y, lam1, lam2):
    w = np.zeros(X.shape[1])
    active = range(len(w))
    for _ in range(1000):
        old = w.copy()
        for j in active:
            w[j] = elastic_net_weight(X[:, j], y - X @ w + X[:, j] * w[j], lam1, lam2)
        active = np.flatnonzero(w)
        if np.abs(w - old).max() < 1e-8:
            break
    return w


# %% no_dead_zone -> no_weight_rests_at_zero
# Subtle: subtracts lam1·sign without stopping at 0; shows when a true weight is 0.
def weights_from_residual(X, residual, lam1, lam2):
    pull = X.T @ residual / len(X)
    return (pull - lam1 * np.sign(pull)) / lam2
