import numpy as np


def whitening_matrix(X, k):
    values, vectors = np.linalg.eigh(np.cov(X.T, bias=True))
    K = vectors[:, -k:] @ np.diag(values[-k:] ** -0.5)
    return np.average(X, axis=0), K @ np.linalg.qr(np.tri(k))[0]


def non_gaussianity(S):
    return [(sum(np.log(np.cosh(value)) for value in s) / len(s) - 0.3746) ** 2 for s in S.T]


def nearest_orthogonal(A):
    Q = A / np.linalg.norm(A)
    for _ in range(30):
        Q = (Q + np.linalg.inv(Q).T) / 2
    return Q


def fastica_step(Z, W):
    columns = []
    for w in W.T:
        total = sum((1 - np.tanh(z @ w) ** 2) * w - z * np.tanh(z @ w) for z in Z)
        columns.append(total / len(Z))
    return nearest_orthogonal(np.array(columns).T)


def fastica(Z, W_start):
    found = []
    for w in W_start.T:
        for _ in range(200):
            new = Z.T @ (Z @ w) ** 3 / len(Z) - 3 * w
            for other in found:
                new = new - (new @ other) * other
            new = new / np.linalg.norm(new)
            done, w = abs(abs(new @ w) - 1) < 1e-8, new
            if done:
                break
        found.append(w)
    return np.column_stack(found[::-1])
