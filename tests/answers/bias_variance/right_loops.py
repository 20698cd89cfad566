def draw_training_set(h, m, noise_sd, rng):
    xs, ys = [], []
    for _ in range(m):
        x = 2 * rng.random() - 1
        xs.append(x)
        ys.append(h(x) + noise_sd * rng.standard_normal())
    return xs, ys


def simulate_predictions(draw, fit, x_test, n_sets):
    rows = []
    while len(rows) < n_sets:
        x, y = draw()
        predict = fit(list(x), list(y))
        rows.append([predict(point) for point in x_test])
    return rows


def decompose(predictions, truth, noise_sd):
    bias2 = variance = 0
    for j, target in enumerate(truth):
        column = [row[j] for row in predictions]
        mean = sum(column) / len(column)
        bias2 += (mean - target) ** 2 / len(truth)
        variance += sum((value - mean) ** 2 for value in column) / len(column) / len(truth)
    return [bias2, variance, bias2 + variance + noise_sd * noise_sd]
