import numpy as np


# %% divides_by_drop_rate -> divided_by_drop_rate
# Divides by drop_rate, not by 1 - drop_rate; shows unless drop_rate is 0 or 0.5.
def inverted_dropout(activations, keep, drop_rate):
    return activations * keep / (drop_rate if drop_rate > 0 else 1.0)


# %% backward_pass_unscaled -> rescaling_skipped_backwards
# Masks the backward pass but omits its factor; shows whenever drop_rate > 0.
def network_gradients(params, X, y, lam, keep, drop_rate):
    W1, b1, w2, b2 = params
    hidden, predictions = network_forward(params, X, keep, drop_rate)
    m = len(y)
    error = (predictions - y) / m
    dz = np.outer(error, w2) * keep * (X @ W1 + b1 > 0)
    return X.T @ dz + lam * W1 / m, dz.sum(axis=0), hidden.T @ error + lam * w2 / m, error.sum()


# %% updates_callers_arrays -> changed_argument
# Updates with -=, which changes the arrays inside params; shows on any step.
def train_network(params, X, y, lam, masks, drop_rate, alpha):
    W1, b1, w2 = (np.asarray(part, dtype=float) for part in params[:3])
    b2 = float(params[3])
    for keep in masks:
        dW1, db1, dw2, db2 = network_gradients((W1, b1, w2, b2), X, y, lam, keep, drop_rate)
        W1 -= alpha * dW1
        b1 -= alpha * db1
        w2 -= alpha * dw2
        b2 -= alpha * db2
    return W1, b1, w2, b2


# %% spectral_norm_penalty -> spectral_norm_for_w1
# norm(W1, 2) is the largest singular value; shows when N > 1, H > 1 and lam > 0.
def network_loss(params, X, y, lam, keep, drop_rate):
    W1, b1, w2, b2 = params
    errors = y - network_forward(params, X, keep, drop_rate)[1]
    penalty = np.linalg.norm(W1, 2) ** 2 + np.linalg.norm(w2, 2) ** 2
    return (errors @ errors + lam * penalty) / (2 * len(y))


# %% relu_slope_one_at_zero -> relu_slope_one_at_zero
# Gates with z >= 0; shows when a kept unit's input is exactly 0, as with integer data.
def network_gradients(params, X, y, lam, keep, drop_rate):
    W1, b1, w2, b2 = params
    hidden, predictions = network_forward(params, X, keep, drop_rate)
    m = len(y)
    error = (predictions - y) / m
    dz = inverted_dropout(np.outer(error, w2), keep, drop_rate) * (X @ W1 + b1 >= 0)
    return X.T @ dz + lam * W1 / m, dz.sum(axis=0), hidden.T @ error + lam * w2 / m, error.sum()


# %% dropout_keeps_integer_dtype -> integer_input
# Writes into zeros_like, which truncates; shows for integer activations and a fractional factor.
def inverted_dropout(activations, keep, drop_rate):
    dropped = np.zeros_like(activations)
    dropped[keep] = activations[keep] / (1 - drop_rate)
    return dropped
