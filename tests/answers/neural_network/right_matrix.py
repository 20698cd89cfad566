import numpy as np


def inverted_dropout(activations, keep, drop_rate):
    return np.matrix(np.where(keep, activations, 0)) * (1 / (1 - drop_rate))


def network_forward(params, X, keep, drop_rate):
    first = np.matrix(np.c_[X, np.ones(len(X))]) * np.vstack(params[:2])
    hidden = inverted_dropout(first.clip(0), keep, drop_rate)
    return hidden, hidden * np.matrix(params[2]).T + params[3]


def network_predict(params, X):
    return network_forward(params, X, True, 0)[1]


def network_loss(params, X, y, lam, keep, drop_rate):
    error = network_forward(params, X, keep, drop_rate)[1] - np.matrix(y).T
    squares = np.trace(params[0].T @ params[0]) + params[2] @ params[2]
    return (error.T * error + lam * squares) / (2 * len(y))


def network_gradients(params, X, y, lam, keep, drop_rate):
    W1, _, w2, _ = params
    hidden, predictions = network_forward(params, X, keep, drop_rate)
    error, M = predictions - np.matrix(y).T, len(y)
    back = np.multiply(error * np.matrix(w2), np.sign(hidden)) / (1 - drop_rate)
    return (
        (X.T * back + lam * W1) / M,
        back.mean(0),
        (error.T * hidden + lam * w2) / M,
        error.mean(),
    )


def train_network(params, X, y, lam, masks, drop_rate, alpha):
    if not len(masks):
        return params
    gradients = network_gradients(params, X, y, lam, masks[0], drop_rate)
    moved = [p - alpha * np.asarray(g).reshape(np.shape(p)) for p, g in zip(params, gradients)]
    return train_network(moved, X, y, lam, masks[1:], drop_rate, alpha)
