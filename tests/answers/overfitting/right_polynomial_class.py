import numpy as np
from numpy.polynomial import Polynomial


def fitted_curves(x, y, degrees, x_new):
    return np.vstack([Polynomial.fit(x, y, d)(x_new) for d in degrees])


def errors_by_degree(x_train, y_train, x_test, y_test, degrees):
    curves = fitted_curves(x_train, y_train, degrees, np.r_[x_train, x_test])
    squares = np.square(curves - np.r_[y_train, y_test])
    return np.array([part.mean(1) for part in np.hsplit(squares, [len(x_train)])])


def largest_weights(x, y, degrees):
    return (abs(Polynomial.fit(x, y, d).convert().coef).max() for d in degrees)


def best_degree(degrees, held_out_mse):
    return np.array(degrees)[np.lexsort((degrees, held_out_mse))[0]]


def fit_verdict(train_mse, test_mse, noise_variance, margin):
    words = {(0, 0): "good", (1, 0): "underfit", (0, 1): "overfit", (1, 1): "both"}
    return words[train_mse - noise_variance > margin, test_mse - train_mse > margin]
