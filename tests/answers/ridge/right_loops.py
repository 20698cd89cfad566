import math


def dot(a, b):
    return sum(p * q for p, q in zip(a, b))


def ridge_loss(w, X, y, lam):
    total = lam * dot(w, w)
    for row, target in zip(X, y):
        total += (target - dot(row, w)) ** 2
    return total / 2 / len(y)


def ridge_gradient(w, X, y, lam):
    errors = [dot(row, w) - target for row, target in zip(X, y)]
    return [(dot(column, errors) + lam * weight) / len(y) for column, weight in zip(zip(*X), w)]


def normal_equations(X, y, lam):
    columns = list(zip(*X))
    A = [[dot(a, b) for b in columns] for a in columns]
    for j in range(len(A)):
        A[j][j] += lam
    return A, [dot(column, y) for column in columns]


def ridge_fit(X, y, lam):
    rows = [[*row, value] for row, value in zip(*normal_equations(X, y, lam))]
    for j in range(len(rows)):
        rows[j] = [entry / rows[j][j] for entry in rows[j]]
        for i in range(len(rows)):
            if i != j:
                rows[i] = [a - rows[i][j] * b for a, b in zip(rows[i], rows[j])]
    return [row[-1] for row in rows]


def augment(X, y, lam):
    n = len(X[0])
    invented = [[math.sqrt(lam) if i == j else 0 for j in range(n)] for i in range(n)]
    return [list(row) for row in X] + invented, list(y) + [0] * n


def ridge_fit_intercept(X, y, lam):
    means = [sum(column) / len(y) for column in zip(*X)]
    w = ridge_fit([[a - b for a, b in zip(row, means)] for row in X], y, lam)
    return [sum(y) / len(y) - dot(means, w), w]
