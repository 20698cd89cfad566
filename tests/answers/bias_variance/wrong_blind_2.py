import numpy as np


# %% one_noise_draw_for_all -> one_noise_for_all
# Forgets the size, so all the points share one draw of noise.
def draw_training_set(h, m, noise_sd, rng):
    x = rng.uniform(-1, 1, m)
    return x, h(x) + rng.normal(0, noise_sd)


# %% variance_as_scale -> variance_as_scale
# Passes the variance where normal wants the SD: right for noise_sd 0 or 1.
def draw_training_set(h, m, noise_sd, rng):
    x = rng.uniform(-1, 1, m)
    return x, h(x) + rng.normal(0, noise_sd**2, m)


# %% x_on_a_grid -> x_evenly_spaced
# Reads "uniformly" as evenly spaced.
def draw_training_set(h, m, noise_sd, rng):
    x = np.linspace(-1, 1, m)
    return x, h(x) + rng.normal(0, noise_sd, m)


# %% noise_inside_h -> noise_inside_h
# Adds the noise to the input of h instead of its output.
def draw_training_set(h, m, noise_sd, rng):
    x = rng.uniform(-1, 1, m)
    return x, h(x + rng.normal(0, noise_sd, m))


# %% x_and_y_from_different_draws -> x_and_y_drawn_apart
# Calls draw once for x and again for y.
def simulate_predictions(draw, fit, x_test, n_sets):
    return np.array([fit(draw()[0], draw()[1])(x_test) for _ in range(n_sets)], dtype=float)


# %% buffer_takes_x_test_dtype -> truncated
# Allocates with x_test's dtype, which truncates predictions at integer test points.
def simulate_predictions(draw, fit, x_test, n_sets):
    predictions = np.zeros((n_sets, len(x_test)), dtype=x_test.dtype)
    for i in range(n_sets):
        predictions[i] = fit(*draw())(x_test)
    return predictions


# %% draws_once -> one_set_for_all_rows
# Draws the training set outside the loop, so every model sees the same data.
def simulate_predictions(draw, fit, x_test, n_sets):
    x, y = draw()
    return np.array([fit(x, y)(x_test) for _ in range(n_sets)], dtype=float)


# %% reshape_for_transpose -> reordered
# Stacks the models as columns, then reshapes instead of transposing.
def simulate_predictions(draw, fit, x_test, n_sets):
    columns = [fit(*draw())(x_test) for _ in range(n_sets)]
    return np.column_stack(columns).reshape(n_sets, len(x_test)).astype(float)


# %% averages_bias_before_squaring -> bias_averaged_then_squared
# Squares the average bias, so biases of opposite sign cancel: right for a constant bias.
def decompose(predictions, truth, noise_sd):
    bias2 = np.mean(predictions.mean(axis=0) - truth) ** 2
    variance = predictions.var(axis=0).mean()
    return bias2, variance, bias2 + variance + noise_sd**2


# %% variance_of_all_entries -> variance_of_all_entries
# Forgets the axis, so the spread between test points counts as variance.
def decompose(predictions, truth, noise_sd):
    bias2 = np.mean((predictions.mean(axis=0) - truth) ** 2)
    variance = predictions.var()
    return bias2, variance, bias2 + variance + noise_sd**2


# %% square_of_mean_sd -> sd_averaged_then_squared
# Averages the SDs and then squares: right when the scatter is the same at every point.
def decompose(predictions, truth, noise_sd):
    bias2 = np.mean((predictions.mean(axis=0) - truth) ** 2)
    variance = predictions.std(axis=0).mean() ** 2
    return bias2, variance, bias2 + variance + noise_sd**2


# %% noise_not_squared -> noise_not_squared
# Adds the noise's SD, not its variance: right for noise_sd 0 or 1.
def decompose(predictions, truth, noise_sd):
    bias2 = np.mean((predictions.mean(axis=0) - truth) ** 2)
    variance = predictions.var(axis=0).mean()
    return bias2, variance, bias2 + variance + noise_sd


# %% error_of_the_average_model -> wrong_term
# Scores the mean prediction rather than one model, so expected_mse lacks the variance.
def decompose(predictions, truth, noise_sd):
    centre = predictions.mean(axis=0)
    bias2 = np.mean((centre - truth) ** 2)
    return bias2, predictions.var(axis=0).mean(), np.mean((centre - truth) ** 2 + noise_sd**2)
