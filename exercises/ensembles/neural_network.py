"""A two-layer network for regression, with backpropagation and inverted dropout.

The network has H hidden units. Its parameters are the tuple params = (W1, b1, w2, b2), with shapes
(N, H), (H,), (H,) and a single number. For rows X, of shape (M, N):

    hidden      = dropout(max(0, X·W1 + b1))        (M, H)
    predictions = hidden·w2 + b2                    (M,)
    loss        = (‖y − predictions‖² + lam·‖W1‖² + lam·‖w2‖²) / 2M

‖·‖² is the sum of squared entries, and the biases are not penalised. max(0, z) is called ReLU.
Take its derivative at 0 to be 0.

Dropout silences hidden units at random during training. The draws are made for you: `keep` is a
boolean (M, H) mask, True where a unit stays, and each entry was False with probability drop_rate,
where 0 <= drop_rate < 1.

Any array of numbers may hold integers. No function may change its arguments, or the arrays inside
params. Use NumPy only: scikit-learn and SciPy are off limits.
"""

import numpy as np

Params = tuple[np.ndarray, np.ndarray, np.ndarray, float]


def inverted_dropout(activations: np.ndarray, keep: np.ndarray, drop_rate: float) -> np.ndarray:
    """Silence some units, and leave every unit's expected value as it was.

    activations and keep are (M, H).
    Returns dropped, of shape (M, H): 0 where keep is False, and elsewhere the activation times one
    factor. Derive that factor: averaged over all possible masks, dropped must equal activations.

    >>> inverted_dropout(np.array([[3, 6]]), np.array([[True, False]]), 0.75).tolist()
    [[12.0, 0.0]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def network_forward(
    params: Params, X: np.ndarray, keep: np.ndarray, drop_rate: float
) -> tuple[np.ndarray, np.ndarray]:
    """Run the network as in training.

    Returns (hidden, predictions), of shapes (M, H) and (M,). hidden is taken after dropout.

    >>> params = np.array([[1.0, -1.0]]), np.array([1.0, 0.0]), np.array([2.0, 5.0]), 1.0
    >>> hidden, predictions = network_forward(params, np.array([[2]]), np.ones((1, 2), bool), 0.5)
    >>> hidden.tolist(), predictions.tolist()
    ([[6.0, 0.0]], [13.0])
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def network_predict(params: Params, X: np.ndarray) -> np.ndarray:
    """Run the network on new rows, as after training, when no unit is dropped.

    X is (P, N).
    Returns predictions, of shape (P,).

    >>> params = np.array([[1.0, -1.0]]), np.array([1.0, 0.0]), np.array([2.0, 5.0]), 1.0
    >>> network_predict(params, np.array([[2]])).tolist()
    [7.0]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def network_loss(
    params: Params, X: np.ndarray, y: np.ndarray, lam: float, keep: np.ndarray, drop_rate: float
) -> float:
    """Work out the training loss under one mask.

    y is (M,).
    Returns loss, a number.

    >>> params = np.array([[1.0]]), np.array([1.0]), np.array([2.0]), 1.0
    >>> float(network_loss(params, np.array([[2]]), np.array([9]), 2.0, np.array([[True]]), 0.5))
    13.0
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def network_gradients(
    params: Params, X: np.ndarray, y: np.ndarray, lam: float, keep: np.ndarray, drop_rate: float
) -> Params:
    """Derive the gradient of `network_loss` by the chain rule, from the output back to the input.

    To test yourself, nudge one parameter by ±1e-5, and compare with the slope of the loss.
    Returns (dW1, db1, dw2, db2), each with the shape of its parameter.

    >>> params = np.array([[1.0]]), np.array([1.0]), np.array([2.0]), 1.0
    >>> X, y, keep = np.array([[2]]), np.array([9]), np.array([[True]])
    >>> [np.asarray(part).tolist() for part in network_gradients(params, X, y, 2.0, keep, 0.5)]
    [[[34.0]], [16.0], [28.0], 4.0]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def train_network(
    params: Params,
    X: np.ndarray,
    y: np.ndarray,
    lam: float,
    masks: np.ndarray,
    drop_rate: float,
    alpha: float,
) -> Params:
    """Run gradient descent on all the rows, from the given parameters.

    masks is boolean, (n_steps, M, H), and step t uses masks[t] as keep. Each step moves all four
    parameters at once, by alpha times their gradients, downhill.
    Returns (W1, b1, w2, b2), after the last step.

    >>> params = np.array([[1.0]]), np.array([1.0]), np.array([2.0]), 1.0
    >>> X, y, masks = np.array([[2]]), np.array([9]), np.array([[[True]]])
    >>> [np.asarray(part).tolist() for part in train_network(params, X, y, 2.0, masks, 0.5, 0.125)]
    [[[-3.25]], [-1.0], [-1.5], 0.5]
    """
    # YOUR CODE HERE
    raise NotImplementedError()
