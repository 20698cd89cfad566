import numpy as np


def elastic_net_loss(w, X, y, lam1, lam2):
    column = np.matrix(y).T - np.matrix(X) * np.matrix(w).T
    return column.T * column / 2 / len(y) + lam1 * np.linalg.norm(w, 1) + lam2 / 2 * sum(w**2)


def elastic_net_weight(x, y, lam1, lam2):
    return weight_per_copy(x, y, 1, lam1, lam2)


def elastic_net_fit(X, y, lam1, lam2):
    # Projected gradient descent on w = up - down, with both parts kept at 0 or more.
    G, c = X.T @ X / len(y), X.T @ y / len(y)
    step = 1 / (2 * np.linalg.eigvalsh(G)[-1] + 2 * lam2)
    up, down = np.zeros((2, len(c)))
    for _ in range(1500):
        slope = G @ (up - down) + lam2 * (up - down) - c
        up, down = (up - step * (slope + lam1)).clip(0), (down + step * (slope - lam1)).clip(0)
    return up - down


def weight_per_copy(x, y, copies, lam1, lam2):
    for sign in (1, -1):
        weight = (sum(x * y) - sign * lam1 * len(y)) / (copies * sum(x * x) + lam2 * len(y))
        if weight * sign > 0:
            return weight
    return 0


def weights_from_residual(X, residual, lam1, lam2):
    for column in X.T:
        pull = np.mean(column * residual)
        yield 0 if abs(pull) <= lam1 else (pull - np.copysign(lam1, pull)) / lam2
