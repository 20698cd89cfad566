"""Stochastic gradient descent, as full steps on small ridge problems."""

import itertools

import numpy as np

from .descent import gd_step
from .ridge import ridge_gradient, ridge_loss


def split_into_batches(order: np.ndarray, batch_size: int) -> list[np.ndarray]:
    labels = np.arange(len(order)) // batch_size
    return [order[labels == label] for label in np.unique(labels)]


def _share_of(
    X: np.ndarray, y: np.ndarray, batch: np.ndarray, lam: float
) -> tuple[np.ndarray, np.ndarray, float]:
    """A batch is a ridge problem of its own, which carries its share of the penalty."""
    return X[batch], y[batch], lam * len(batch) / len(X)


def minibatch_gradient(
    w: np.ndarray, X: np.ndarray, y: np.ndarray, batch: np.ndarray, lam: float
) -> np.ndarray:
    return ridge_gradient(w, *_share_of(X, y, batch, lam))


def sgd_epoch(
    w: np.ndarray,
    X: np.ndarray,
    y: np.ndarray,
    order: np.ndarray,
    batch_size: int,
    alpha: float,
    lam: float,
) -> np.ndarray:
    for batch in split_into_batches(order, batch_size):
        rows, targets, share = _share_of(X, y, batch, lam)
        w = gd_step(w, rows, targets, alpha, share)
    return w


def step_decay_schedule(alpha_start: float, factor: float, every: int, n_epochs: int) -> np.ndarray:
    changes = [factor if epoch % every == 0 else 1.0 for epoch in range(1, n_epochs)]
    return np.cumprod([alpha_start, *changes])


def train_by_sgd(
    w_start: np.ndarray,
    X: np.ndarray,
    y: np.ndarray,
    orders: np.ndarray,
    batch_size: int,
    alphas: np.ndarray,
    lam: float,
) -> tuple[np.ndarray, np.ndarray]:
    def after(w: np.ndarray, epoch: int) -> np.ndarray:
        return sgd_epoch(w, X, y, orders[epoch], batch_size, alphas[epoch], lam)

    path = list(itertools.accumulate(range(len(orders)), after, initial=w_start))
    return path[-1], np.array([ridge_loss(w, X, y, lam) for w in path])
