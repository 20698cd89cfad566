import numpy as np


# %% leftover_rows_dropped -> leftover_rows_dropped
# Keeps only the full batches; shows when batch_size does not divide M.
def split_into_batches(order, batch_size):
    return [order[i * batch_size : (i + 1) * batch_size] for i in range(len(order) // batch_size)]


# %% penalty_divided_by_batch_size -> penalty_over_batch_size
# Divides the penalty by the batch's size, not by M; shows when lam > 0 on a partial batch.
def minibatch_gradient(w, X, y, batch, lam):
    return (X[batch].T @ (X[batch] @ w - y[batch]) + lam * w) / len(batch)


# %% decays_one_epoch_early -> drops_an_epoch_early
# Counts the epochs from 1; shows when n_epochs >= every.
def step_decay_schedule(alpha_start, factor, every, n_epochs):
    return float(alpha_start) * float(factor) ** (np.arange(1, n_epochs + 1) // every)


# %% short_batch_divided_by_full_size -> short_batch_counted_as_full
# Subtle: averages over batch_size even in the last batch; shows when that batch is shorter.
def sgd_epoch(w, X, y, order, batch_size, alpha, lam):
    for rows in split_into_batches(order, batch_size):
        w = w - alpha * (X[rows].T @ (X[rows] @ w - y[rows]) / batch_size + lam * w / len(X))
    return w


# %% shuffles_accumulate -> ?
# Subtle: reorders the already reordered rows each epoch; shows with 2 or more epochs.
def train_by_sgd(w_start, X, y, orders, batch_size, alphas, lam):
    def loss(w):
        return (np.sum((y - X @ w) ** 2) + lam * w @ w) / (2 * len(y))

    w, losses = w_start, [loss(w_start)]
    for order, alpha in zip(orders, alphas):
        X, y = X[order], y[order]
        w = sgd_epoch(w, X, y, np.arange(len(y)), batch_size, alpha, lam)
        losses.append(loss(w))
    return w, np.array(losses)


# %% batches_evened_out -> batches_evened_out
# Subtle: array_split evens out the sizes; shows when the last batch is 2 or more rows short.
def split_into_batches(order, batch_size):
    return np.array_split(order, -(-len(order) // batch_size))
