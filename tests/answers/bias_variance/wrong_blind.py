import numpy as np


# %% one_noise_draw -> one_noise_for_all
def draw_training_set(h, m, noise_sd, rng):
    x = 2 * rng.random(m) - 1
    y = h(x) + noise_sd * rng.standard_normal()
    return x, y


# %% noise_on_x -> noise_inside_h
def draw_training_set(h, m, noise_sd, rng):
    x = 2 * rng.random(m) - 1
    y = h(x + noise_sd * rng.standard_normal(m))
    return x, y


# %% uniform_noise -> uniform_noise
def draw_training_set(h, m, noise_sd, rng):
    x = 2 * rng.random(m) - 1
    y = h(x) + noise_sd * rng.uniform(-np.sqrt(3), np.sqrt(3), m)
    return x, y


# %% root_of_sd -> root_as_scale
def draw_training_set(h, m, noise_sd, rng):
    x = 2 * rng.random(m) - 1
    y = h(x) + np.sqrt(noise_sd) * rng.standard_normal(m)
    return x, y


# %% clipped_normal_x -> own_words
def draw_training_set(h, m, noise_sd, rng):
    x = np.clip(rng.normal(0, 0.58, m), -1, 1)
    y = h(x) + noise_sd * rng.standard_normal(m)
    return x, y


# %% centred_noise -> noise_centred
def draw_training_set(h, m, noise_sd, rng):
    x = 2 * rng.random(m) - 1
    noise = rng.normal(0, noise_sd, m)
    y = h(x) + noise - noise.mean()
    return x, y


# %% x_from_a_grid -> own_words
def draw_training_set(h, m, noise_sd, rng):
    x = rng.choice(np.linspace(-1, 1, 100), m)
    y = h(x) + noise_sd * rng.standard_normal(m)
    return x, y


# %% two_draws -> x_and_y_drawn_apart
def simulate_predictions(draw, fit, x_test, n_sets):
    out = np.empty((n_sets, len(x_test)))
    for i in range(n_sets):
        x, y = draw()[0], draw()[1]
        out[i] = fit(x, y)(x_test)
    return out


# %% dtype_of_x_test -> truncated
def simulate_predictions(draw, fit, x_test, n_sets):
    out = np.empty((n_sets, len(x_test)), dtype=x_test.dtype)
    for i in range(n_sets):
        x, y = draw()
        out[i] = fit(x, y)(x_test)
    return out


# %% last_set_missing -> own_words
def simulate_predictions(draw, fit, x_test, n_sets):
    out = np.zeros((n_sets, len(x_test)))
    for i in range(n_sets - 1):
        out[i] = fit(*draw())(x_test)
    return out


# %% squeezed -> missing_axis
def simulate_predictions(draw, fit, x_test, n_sets):
    out = np.empty((n_sets, len(x_test)))
    for i in range(n_sets):
        x, y = draw()
        out[i] = fit(x, y)(x_test)
    return out.squeeze()


# %% mean_abs_bias_squared -> absolute_bias_averaged_then_squared
def decompose(predictions, truth, noise_sd):
    centre = predictions.mean(axis=0)
    bias2 = np.mean(np.abs(centre - truth)) ** 2
    variance = np.mean((predictions - centre) ** 2)
    return bias2, variance, bias2 + variance + noise_sd**2


# %% mean_sd_squared -> sd_averaged_then_squared
def decompose(predictions, truth, noise_sd):
    centre = predictions.mean(axis=0)
    bias2 = np.mean((centre - truth) ** 2)
    variance = predictions.std(axis=0).mean() ** 2
    return bias2, variance, bias2 + variance + noise_sd**2


# %% median_centre -> measured_from_median
def decompose(predictions, truth, noise_sd):
    centre = np.median(predictions, axis=0)
    bias2 = np.mean((centre - truth) ** 2)
    variance = np.mean((predictions - centre) ** 2)
    return bias2, variance, bias2 + variance + noise_sd**2


# %% noise_taken_from_bias -> constant_offset
def decompose(predictions, truth, noise_sd):
    centre = predictions.mean(axis=0)
    bias2 = np.mean((centre - truth) ** 2) - noise_sd**2
    variance = np.mean((predictions - centre) ** 2)
    return bias2, variance, bias2 + variance + noise_sd**2


# %% ddof_and_plain_sd -> sample_variance
def decompose(predictions, truth, noise_sd):
    bias2 = np.mean((predictions.mean(axis=0) - truth) ** 2)
    variance = predictions.var(axis=0, ddof=1).mean()
    return bias2, variance, bias2 + variance + noise_sd


# %% bias_squared_twice -> bias_squared_twice
def decompose(predictions, truth, noise_sd):
    centre = predictions.mean(axis=0)
    bias2 = np.mean((centre - truth) ** 2)
    variance = np.mean((predictions - centre) ** 2)
    return bias2, variance, bias2**2 + variance + noise_sd**2
