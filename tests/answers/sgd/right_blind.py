import numpy as np


def split_into_batches(order, batch_size):
    return np.split(order, range(batch_size, len(order), batch_size))


def minibatch_gradient(w, X, y, batch, lam):
    Xb, yb = X[batch], y[batch]
    return Xb.T @ (Xb @ w - yb) / len(batch) + lam * w / len(y)


def sgd_epoch(w, X, y, order, batch_size, alpha, lam):
    v = w.astype(float)
    for b in split_into_batches(order, batch_size):
        v -= alpha * minibatch_gradient(v, X, y, b, lam)
    return v


def step_decay_schedule(alpha_start, factor, every, n_epochs):
    return np.array([alpha_start * factor ** (e // every) for e in range(n_epochs)], dtype=float)


def train_by_sgd(w_start, X, y, orders, batch_size, alphas, lam):
    def L(w):
        return (np.sum((y - X @ w) ** 2) + lam * w @ w) / (2 * len(y))

    w = w_start
    losses = [L(w)]
    for order, alpha in zip(orders, alphas, strict=True):
        w = sgd_epoch(w, X, y, order, batch_size, alpha, lam)
        losses.append(L(w))
    return w, np.array(losses)
