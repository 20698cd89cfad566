"""Encoding and decoding: predict a brain's response to a stimulus, and then go the other way.

An encoder predicts each measured channel, such as a voxel, from features of the stimulus:

    Y ≈ w0 + X @ W

Turned round, it can decode stimuli that it was never trained on.

X is (M, N): the features of the stimulus in each of M trials. Y is (M, Q): the response of Q
channels. w0 is (Q,) and W is (N, Q). Nothing is centred, X and Y may hold integers, and N may be
larger than M. Every penalty is above 0. No choice below is ever tied. No function may change its
arguments. Use NumPy only: scikit-learn and SciPy are off limits.
"""

import numpy as np


def fit_encoder(X: np.ndarray, Y: np.ndarray, lams: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A ridge regression for each channel, with a penalty of its own and a free intercept.

    lams is (Q,). Channel j minimises ‖Y[:, j] − w0[j] − X @ W[:, j]‖² + lams[j]·‖W[:, j]‖².
    Returns (w0, W), of shapes (Q,) and (N, Q).

    >>> X, Y = np.array([[0], [2]]), np.array([[1, 1], [5, 5]])
    >>> w0, W = fit_encoder(X, Y, np.array([2.0, 6.0]))
    >>> w0.round(6).tolist(), W.round(6).tolist()
    ([2.0, 2.5], [[1.0, 0.5]])
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def channel_r2(Y: np.ndarray, Y_hat: np.ndarray) -> np.ndarray:
    """How much of each channel's variance the predictions Y_hat, of shape (M, Q), explain.

    R² is 1 − (the sum of squared errors) / (the sum of squares of the channel about its own mean
    in Y). No channel is constant. On unseen trials R² can be negative.
    Returns r2, of shape (Q,).

    >>> channel_r2(np.array([[0, 0], [4, 4]]), np.array([[1, 4], [3, 0]])).tolist()
    [0.75, -3.0]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def tune_channels(
    X: np.ndarray, Y: np.ndarray, runs: np.ndarray, candidates: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Choose each channel's penalty from C candidates, by leaving out one run at a time.

    runs is (M,), and holds any integers: the recording run of each trial. Trials of one run share
    their noise, so they must stay together. candidates is (C,), in any order.
    Returns (errors, lams), of shapes (C, Q) and (Q,). errors[c, j] is channel j's mean squared
    error over all M trials, each predicted by an encoder fitted to the other runs with penalty
    candidates[c]. lams[j] is the candidate with the lowest error for channel j.

    >>> X, Y = np.array([[0], [2], [0], [2]]), np.array([[0], [4], [0], [4]])
    >>> errors, lams = tune_channels(X, Y, np.array([1, 1, 2, 2]), np.array([6.0, 2.0]))
    >>> errors.round(6).tolist(), lams.tolist()
    ([[2.25], [1.0]], [2.0])
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def identify_stimuli(
    Y: np.ndarray, X_options: np.ndarray, w0: np.ndarray, W: np.ndarray
) -> np.ndarray:
    """For each trial, say which of P possible stimuli was shown.

    X_options is (P, N). Choose the one whose predicted response has the highest Pearson
    correlation with the trial's row of Y, across the Q channels. Each trial is judged by itself,
    so two may choose the same stimulus.
    Returns chosen, of shape (M,): row numbers of X_options.

    >>> W = np.array([[1.0, 0.0, 0.0], [0.0, 0.0, 1.0]])
    >>> identify_stimuli(np.array([[5, 6, 9]]), np.array([[7, 0], [0, 1]]), np.zeros(3), W).tolist()
    [1]
    """

    # YOUR CODE HERE
    raise NotImplementedError()


def decode_features(
    Y: np.ndarray, w0: np.ndarray, W: np.ndarray, noise_var: np.ndarray, lam: float
) -> np.ndarray:
    """Invert the encoder, with no list of options: estimate the features behind each response.

    noise_var is (Q,): the variance of each channel's noise. For a row y of Y, derive the x that
    minimises

        Σ_j (y[j] − w0[j] − x·W[:, j])² / noise_var[j]  +  lam·‖x‖²

    N may be larger than Q.
    Returns X_hat, of shape (M, N).

    >>> w0, W, noise_var = np.array([1.0, 1.0]), np.array([[1.0, 2.0]]), np.array([1.0, 4.0])
    >>> decode_features(np.array([[4, 3]]), w0, W, noise_var, 2.0).round(6).tolist()
    [[1.0]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()
