import numpy as np


# %% observed_keep_share -> scaled_by_this_mask
def inverted_dropout(activations, keep, drop_rate):
    return np.where(keep, activations / max(keep.mean(), 1e-12), 0)


# %% bias_after_relu -> bias_after_relu
def network_forward(params, X, keep, drop_rate):
    W1, b1, w2, b2 = params
    h = inverted_dropout(np.maximum(X @ W1, 0) + b1, keep, drop_rate)
    return h, h @ w2 + b2


# %% spectral_norm -> spectral_norm_for_w1
def network_loss(params, X, y, lam, keep, drop_rate):
    _, out = network_forward(params, X, keep, drop_rate)
    penalty = np.linalg.norm(params[0], 2) ** 2 + np.linalg.norm(params[2]) ** 2
    return (np.sum((y - out) ** 2) + lam * penalty) / (2 * len(y))


# %% penalty_not_over_m -> wrong_term
def network_loss(params, X, y, lam, keep, drop_rate):
    _, out = network_forward(params, X, keep, drop_rate)
    penalty = np.linalg.norm(params[0]) ** 2 + np.linalg.norm(params[2]) ** 2
    return np.mean((y - out) ** 2) / 2 + lam * penalty / 2


# %% backward_unscaled -> rescaling_skipped_backwards
def network_gradients(params, X, y, lam, keep, drop_rate):
    W1, b1, w2, b2 = params
    M = len(y)
    h, out = network_forward(params, X, keep, drop_rate)
    e = out - y
    dz = np.outer(e, w2) * (h > 0)
    return (X.T @ dz + lam * W1) / M, dz.mean(axis=0), (h.T @ e + lam * w2) / M, e.mean()


# %% relu_slope_one_at_zero -> relu_slope_one_at_zero
def network_gradients(params, X, y, lam, keep, drop_rate):
    W1, b1, w2, b2 = params
    M = len(y)
    h, out = network_forward(params, X, keep, drop_rate)
    e = out - y
    dz = np.outer(e, w2) * keep * (X @ W1 + b1 >= 0) / (1 - drop_rate)
    return (X.T @ dz + lam * W1) / M, dz.mean(axis=0), (h.T @ e + lam * w2) / M, e.mean()


# %% gate_on_hidden_nonnegative -> relu_skipped_backwards
def network_gradients(params, X, y, lam, keep, drop_rate):
    W1, b1, w2, b2 = params
    M = len(y)
    h, out = network_forward(params, X, keep, drop_rate)
    e = out - y
    dz = np.outer(e, w2) * keep * (h >= 0) / (1 - drop_rate)
    return (X.T @ dz + lam * W1) / M, dz.mean(axis=0), (h.T @ e + lam * w2) / M, e.mean()


# %% output_bias_frozen -> output_bias_never_moves
def train_network(params, X, y, lam, masks, drop_rate, alpha):
    for keep in masks:
        grads = network_gradients(params, X, y, lam, keep, drop_rate)
        params = tuple(p - alpha * g for p, g in zip(params[:3], grads)) + (params[3],)
    return params
