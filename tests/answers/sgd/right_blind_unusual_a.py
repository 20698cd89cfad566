import numpy as np


def split_into_batches(order, batch_size):
    numbers = np.arange(len(order)) // batch_size
    return [order[numbers == b] for b in np.unique(numbers)]


def minibatch_gradient(w, X, y, batch, lam):
    return np.mean([(X[i] @ w - y[i]) * X[i] + lam / len(X) * w for i in batch], axis=0)


def sgd_epoch(w, X, y, order, batch_size, alpha, lam):
    # Each step is an affine map of w.
    w, keep = np.array(w, dtype=float), (1 - alpha * lam / len(X)) * np.eye(len(w))
    for rows in split_into_batches(order, batch_size):
        pull = alpha / len(rows) * X[rows].T
        w = (keep - pull @ X[rows]) @ w + pull @ y[rows]
    return w


def step_decay_schedule(alpha_start, factor, every, n_epochs):
    multipliers = np.ones(n_epochs)
    multipliers[every::every] = factor
    return alpha_start * np.cumprod(multipliers)


def train_by_sgd(w_start, X, y, orders, batch_size, alphas, lam):
    history = [w_start]
    for order, alpha in zip(orders, alphas):
        history.append(
            sgd_epoch(history[-1], X[order], y[order], np.arange(len(y)), batch_size, alpha, lam)
        )
    W = np.array(history, dtype=float)
    return W[-1], (np.square(W @ X.T - y).sum(1) + lam * np.square(W).sum(1)) / len(y) / 2
