import numpy as np

Params = tuple[np.ndarray, np.ndarray, np.ndarray, float]


def inverted_dropout(activations: np.ndarray, keep: np.ndarray, drop_rate: float) -> np.ndarray:
    return np.where(keep, activations / (1 - drop_rate), 0)


def network_forward(
    params: Params, X: np.ndarray, keep: np.ndarray, drop_rate: float
) -> tuple[np.ndarray, np.ndarray]:
    W1, b1, w2, b2 = params
    h = inverted_dropout(np.maximum(X @ W1 + b1, 0), keep, drop_rate)
    return h, h @ w2 + b2


def network_predict(params: Params, X: np.ndarray) -> np.ndarray:
    return network_forward(params, X, np.ones((len(X), len(params[1])), bool), 0)[1]


def network_loss(
    params: Params, X: np.ndarray, y: np.ndarray, lam: float, keep: np.ndarray, drop_rate: float
) -> float:
    _, out = network_forward(params, X, keep, drop_rate)
    penalty = np.linalg.norm(params[0]) ** 2 + np.linalg.norm(params[2]) ** 2
    return (np.sum((y - out) ** 2) + lam * penalty) / (2 * len(y))


def network_gradients(
    params: Params, X: np.ndarray, y: np.ndarray, lam: float, keep: np.ndarray, drop_rate: float
) -> Params:
    W1, b1, w2, b2 = params
    M = len(y)
    h, out = network_forward(params, X, keep, drop_rate)
    e = out - y
    dz = np.outer(e, w2) * (h > 0) / (1 - drop_rate)
    return (X.T @ dz + lam * W1) / M, dz.mean(axis=0), (h.T @ e + lam * w2) / M, e.mean()


def train_network(
    params: Params,
    X: np.ndarray,
    y: np.ndarray,
    lam: float,
    masks: np.ndarray,
    drop_rate: float,
    alpha: float,
) -> Params:
    for keep in masks:
        grads = network_gradients(params, X, y, lam, keep, drop_rate)
        params = tuple(p - alpha * g for p, g in zip(params, grads))
    return params
