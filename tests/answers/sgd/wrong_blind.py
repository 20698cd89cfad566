import numpy as np


# %% array_split_evenly -> batches_evened_out
def split_into_batches(order, batch_size):
    return np.array_split(order, -(-len(order) // batch_size))


# %% empty_batch_when_it_divides -> empty_last_batch
def split_into_batches(order, batch_size):
    return np.split(order, range(batch_size, len(order) + 1, batch_size))


# %% penalty_scaled_by_batch_share -> penalty_shared_among_batches
def minibatch_gradient(w, X, y, batch, lam):
    Xb, yb = X[batch], y[batch]
    return Xb.T @ (Xb @ w - yb) / len(batch) + lam * w / len(y) * len(batch) / len(y)


# %% short_batch_divided_by_batch_size -> short_batch_counted_as_full
def sgd_epoch(w, X, y, order, batch_size, alpha, lam):
    v = w.astype(float)
    for b in split_into_batches(order, batch_size):
        v -= alpha * (X[b].T @ (X[b] @ v - y[b]) / batch_size + lam * v / len(y))
    return v


# %% passes_the_slice_as_all_rows -> batch_passed_as_the_data
def sgd_epoch(w, X, y, order, batch_size, alpha, lam):
    v = w.astype(float)
    for b in split_into_batches(order, batch_size):
        v -= alpha * minibatch_gradient(v, X[b], y[b], np.arange(len(b)), lam)
    return v


# %% factor_compounds -> drops_compound
def step_decay_schedule(alpha_start, factor, every, n_epochs):
    return alpha_start * np.cumprod(float(factor) ** (np.arange(n_epochs) // every))


# %% restarts_each_epoch -> every_epoch_from_the_start
def train_by_sgd(w_start, X, y, orders, batch_size, alphas, lam):
    def L(w):
        return (np.sum((y - X @ w) ** 2) + lam * w @ w) / (2 * len(y))

    w = w_start
    losses = [L(w)]
    for order, alpha in zip(orders, alphas, strict=True):
        w = sgd_epoch(w_start, X, y, order, batch_size, alpha, lam)
        losses.append(L(w))
    return w, np.array(losses)


# %% penalty_outside_the_fraction -> losses_with_undivided_penalty
def train_by_sgd(w_start, X, y, orders, batch_size, alphas, lam):
    def L(w):
        return np.mean((y - X @ w) ** 2) / 2 + lam * w @ w / 2

    w = w_start
    losses = [L(w)]
    for order, alpha in zip(orders, alphas, strict=True):
        w = sgd_epoch(w, X, y, order, batch_size, alpha, lam)
        losses.append(L(w))
    return w, np.array(losses)
