import numpy as np


def inverted_dropout(activations, keep, drop_rate):
    return [
        [a / (1 - drop_rate) if k else 0 for a, k in zip(row, flags)]
        for row, flags in zip(activations, keep)
    ]


def network_forward(params, X, keep, drop_rate):
    W1, b1, w2, b2 = params
    units = range(len(b1))
    fired = [[max(0, b1[h] + sum(x * w[h] for x, w in zip(row, W1))) for h in units] for row in X]
    hidden = inverted_dropout(fired, keep, drop_rate)
    return hidden, [b2 + sum(row[h] * w2[h] for h in units) for row in hidden]


def network_predict(params, X):
    return network_forward(params, X, [[True] * len(params[1])] * len(X), 0)[1]


def network_loss(params, X, y, lam, keep, drop_rate):
    predictions = network_forward(params, X, keep, drop_rate)[1]
    squares = sum(w * w for row in [*params[0], params[2]] for w in row)
    return (sum((a - b) ** 2 for a, b in zip(y, predictions)) + lam * squares) / 2 / len(y)


def network_gradients(params, X, y, lam, keep, drop_rate):
    W1, b1, w2, b2 = params
    hidden, predictions = network_forward(params, X, keep, drop_rate)
    dW1, db1, dw2, db2 = W1 * float(lam), np.zeros(len(b1)), w2 * float(lam), 0
    for i in range(len(y)):
        error = predictions[i] - y[i]
        db2 += error
        for h in range(len(b1)):
            if hidden[i][h] > 0:
                dw2[h] += error * hidden[i][h]
                db1[h] += error * w2[h] / (1 - drop_rate)
                for j in range(len(W1)):
                    dW1[j, h] += error * w2[h] / (1 - drop_rate) * X[i, j]
    return [part / len(y) for part in (dW1, db1, dw2, db2)]


def train_network(params, X, y, lam, masks, drop_rate, alpha):
    params = [np.array(part, dtype=float) for part in params]
    for t in range(len(masks)):
        for i, gradient in enumerate(network_gradients(params, X, y, lam, masks[t], drop_rate)):
            params[i] -= alpha * gradient
    return params
