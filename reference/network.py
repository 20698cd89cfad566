"""A two-layer network. Nothing is backpropagated: gradients come from nudging the loss."""

from typing import Any

import numpy as np

Params = tuple[Any, ...]

# A finite difference along the imaginary axis subtracts nothing, so its step can be tiny.
_STEP = 1e-30


def inverted_dropout(activations: np.ndarray, keep: np.ndarray, drop_rate: float) -> np.ndarray:
    return np.where(keep, activations + activations * drop_rate / (1 - drop_rate), 0)


def network_forward(
    params: Params, X: np.ndarray, keep: np.ndarray, drop_rate: float
) -> tuple[np.ndarray, np.ndarray]:
    W1, b1, w2, b2 = params
    inputs = np.einsum("mn,nh->mh", X, W1) + b1
    hidden = inverted_dropout(inputs, (inputs.real > 0) & keep, drop_rate)
    return hidden, (hidden * w2).sum(axis=1) + b2


def network_predict(params: Params, X: np.ndarray) -> np.ndarray:
    return network_forward(params, X, np.array(True), 0.0)[1]


def network_loss(
    params: Params, X: np.ndarray, y: np.ndarray, lam: float, keep: np.ndarray, drop_rate: float
) -> float:
    errors = network_forward(params, X, keep, drop_rate)[1] - y
    weights = np.append(params[0], params[2])
    return (errors @ errors + lam * weights @ weights) / len(y) / 2


def network_gradients(
    params: Params, X: np.ndarray, y: np.ndarray, lam: float, keep: np.ndarray, drop_rate: float
) -> Params:
    nudged = tuple(np.array(part, complex) for part in params)
    slopes = [np.zeros(part.shape) for part in nudged]
    for part, slope in zip(nudged, slopes):
        for index in np.ndindex(part.shape):
            part.imag[index] = _STEP
            slope[index] = network_loss(nudged, X, y, lam, keep, drop_rate).imag / _STEP
            part.imag[index] = 0
    return *slopes[:3], float(slopes[3])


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
        slopes = network_gradients(params, X, y, lam, keep, drop_rate)
        params = tuple(part - alpha * slope for part, slope in zip(params, slopes))
    return params
