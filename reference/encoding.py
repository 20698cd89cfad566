"""Encoding models in the dual, where the unknowns are one for each trial or channel."""

import numpy as np


def fit_encoder(X: np.ndarray, Y: np.ndarray, lams: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    centred = X - X.mean(axis=0)
    systems = centred @ centred.T + lams[:, None, None] * np.eye(len(X))
    W = centred.T @ np.linalg.solve(systems, (Y - Y.mean(axis=0)).T[:, :, None])[:, :, 0].T
    return np.mean(Y - X @ W, axis=0), W


def channel_r2(Y: np.ndarray, Y_hat: np.ndarray) -> np.ndarray:
    errors, spreads = np.linalg.norm([Y - Y_hat, Y - Y.mean(axis=0)], axis=1)
    return 1 - (errors / spreads) ** 2


def tune_channels(
    X: np.ndarray, Y: np.ndarray, runs: np.ndarray, candidates: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Every pair of a candidate and a channel is fitted as a channel of its own."""
    copies, lams = np.tile(Y, len(candidates)), np.repeat(candidates, Y.shape[1])
    predictions = np.empty(copies.shape)
    for run in set(runs.tolist()):
        w0, W = fit_encoder(X[runs != run], copies[runs != run], lams)
        predictions[runs == run] = w0 + X[runs == run] @ W
    errors = np.mean((predictions - copies) ** 2, axis=0).reshape(len(candidates), -1)
    return errors, np.array([min(zip(column, candidates))[1] for column in errors.T])


def identify_stimuli(
    Y: np.ndarray, X_options: np.ndarray, w0: np.ndarray, W: np.ndarray
) -> np.ndarray:
    return np.corrcoef(Y, w0 + X_options @ W)[: len(Y), len(Y) :].argmax(axis=1)


def decode_features(
    Y: np.ndarray, w0: np.ndarray, W: np.ndarray, noise_var: np.ndarray, lam: float
) -> np.ndarray:
    """The mean of x given y, when both are Gaussian and x has variance 1/lam."""
    return (Y - w0) @ np.linalg.solve(W.T @ W + lam * np.diag(noise_var), W.T)
