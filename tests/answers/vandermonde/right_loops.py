def vandermonde(x, degree):
    return [[float(value) ** power for power in range(degree + 1)] for value in x]


def fit_polynomial(x, y, degree):
    rows, n = vandermonde(x, degree), degree + 1
    system = [
        [sum(row[i] * row[j] for row in rows) for j in range(n)]
        + [sum(row[i] * target for row, target in zip(rows, y))]
        for i in range(n)
    ]
    for i in range(n):
        system[i] = [entry / system[i][i] for entry in system[i]]
        for k in range(n):
            if k != i:
                system[k] = [a - system[k][i] * b for a, b in zip(system[k], system[i])]
    return [row[-1] for row in system]


def predict_polynomial(w, x):
    for value in x.tolist():
        total = 0
        for weight in reversed(w.tolist()):
            total = total * value + weight
        yield total
