import numpy as np


def _weights(x, y, degrees):
    # One QR serves every degree, since the models are nested. Lowest power first.
    Q, R = np.linalg.qr(np.asarray(x, dtype=float)[:, None] ** np.arange(max(degrees) + 1))
    z = y @ Q
    return [np.linalg.solve(R[: d + 1, : d + 1], z[: d + 1]) for d in degrees]


def fitted_curves(x, y, degrees, x_new):
    curves = np.zeros((len(degrees), len(x_new)), order="F")
    for curve, w in zip(curves, _weights(x, y, degrees)):
        for weight in w[::-1]:
            curve[:] = curve * x_new + weight
    return curves


def errors_by_degree(x_train, y_train, x_test, y_test, degrees):
    misses = fitted_curves(x_train, y_train, degrees, np.r_[x_train, x_test])
    misses -= np.r_[y_train, y_test]
    parts = np.hsplit(misses, [len(x_train)])
    return tuple(np.einsum("dp,dp->d", e, e) / e.shape[1] for e in parts)


def largest_weights(x, y, degrees):
    return np.array([np.linalg.norm(w, np.inf) for w in _weights(x, y, degrees)])


def best_degree(degrees, held_out_mse):
    return np.asarray(degrees)[np.lexsort((degrees, held_out_mse))[0]]


def fit_verdict(train_mse, test_mse, noise_variance, margin):
    under, over = np.diff([noise_variance, train_mse, test_mse]) > margin
    return np.array([["good", "overfit"], ["underfit", "both"]])[int(under), int(over)]
