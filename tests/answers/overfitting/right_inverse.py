import numpy as np


def powers(x, degree):
    return np.array([[float(value) ** j for j in range(degree + 1)] for value in x])


def weights(x, y, degree):
    X = powers(x, degree)
    return np.linalg.inv(X.T @ X) @ X.T @ y


def fitted_curves(x, y, degrees, x_new):
    return [powers(x_new, d) @ weights(x, y, d) for d in degrees]


def errors_by_degree(x_train, y_train, x_test, y_test, degrees):
    train, test = [], []
    for d in degrees:
        w = weights(x_train, y_train, d)
        train.append(sum((powers(x_train, d) @ w - y_train) ** 2) / len(y_train))
        test.append(sum((powers(x_test, d) @ w - y_test) ** 2) / len(y_test))
    return train, test


def largest_weights(x, y, degrees):
    return [max(map(abs, weights(x, y, d))) for d in degrees]


def best_degree(degrees, held_out_mse):
    best = 0
    for i, error in enumerate(held_out_mse):
        if error < held_out_mse[best] or error == held_out_mse[best] and degrees[i] < degrees[best]:
            best = i
    return degrees[best]


def fit_verdict(train_mse, test_mse, noise_variance, margin):
    faults = []
    if train_mse > noise_variance + margin:
        faults.append("underfit")
    if test_mse > train_mse + margin:
        faults.append("overfit")
    return "both" if len(faults) == 2 else (faults or ["good"])[0]
