import math

import numpy as np


def inverted_dropout(activations, keep, drop_rate):
    dropped = np.zeros(activations.shape)
    np.divide(activations, 1 - drop_rate, out=dropped, where=keep)
    return dropped


def network_forward(params, X, keep, drop_rate):
    W1, b1, w2, b2 = params
    z = np.c_[X, np.ones(len(X))] @ np.vstack([W1, b1])
    hidden = inverted_dropout(z, keep, drop_rate).clip(min=0)
    return hidden, (hidden * w2).sum(axis=1) + b2


def network_predict(params, X):
    W1, b1, w2, b2 = params
    total = np.full(len(X), float(b2))
    for incoming, bias, outgoing in zip(W1.T, b1, w2):
        z = X @ incoming + bias
        total += outgoing * (z + abs(z)) / 2
    return total


def network_loss(params, X, y, lam, keep, drop_rate):
    errors = network_forward(params, X, keep, drop_rate)[1] - y
    weights = np.append(params[0], params[2])
    return (math.fsum(errors**2) + lam * math.fsum(weights**2)) / len(y) / 2


def network_gradients(params, X, y, lam, keep, drop_rate):
    W1, b1, w2, b2 = params
    dW1, db1, dw2, db2 = float(lam) * W1, np.zeros(len(b1)), float(lam) * w2, 0.0
    hidden, predictions = network_forward(params, X, keep, drop_rate)
    for x, h, error in zip(X, hidden, predictions - y):
        db2 += error
        for unit in np.flatnonzero(h):
            back = error * w2[unit] / (1 - drop_rate)
            dw2[unit] += error * h[unit]
            db1[unit] += back
            dW1[:, unit] += back * x
    return tuple(part / len(y) for part in (dW1, db1, dw2, db2))


def train_network(params, X, y, lam, masks, drop_rate, alpha):
    n, h = params[0].shape
    flat = np.concatenate([np.ravel(part) for part in params]).astype(float)

    def unpack(v):
        return v[: n * h].reshape(n, h), v[n * h : n * h + h], v[n * h + h : -1], v[-1]

    for keep in masks:
        slopes = network_gradients(unpack(flat), X, y, lam, keep, drop_rate)
        flat = flat - alpha * np.concatenate([np.ravel(part) for part in slopes])
    return unpack(flat)
