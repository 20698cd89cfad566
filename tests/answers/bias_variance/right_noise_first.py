import numpy as np

np.random.seed(42)


def draw_training_set(h, m, noise_sd, rng):
    noise = rng.normal(scale=noise_sd, size=m) if noise_sd else 0
    x = np.sort(rng.uniform(low=-1, high=1, size=m))
    return x, h(x) - noise


def simulate_predictions(draw, fit, x_test, n_sets):
    sets = [draw() for _ in range(n_sets)]
    models = [fit(x=x, y=y) for x, y in reversed(sets)]
    return (model(x_test) for model in models)


def decompose(predictions, truth, noise_sd):
    error = np.mean((predictions - truth) ** 2)
    variance = np.mean(predictions**2) - np.mean(predictions.mean(0) ** 2)
    return np.array([error - variance, variance, error + noise_sd**2])
