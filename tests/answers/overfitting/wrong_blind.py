import numpy as np


# %% polyfit_with_new_polyval -> weight_orders_mixed
def fitted_curves(x, y, degrees, x_new):
    return np.array([np.polynomial.polynomial.polyval(x_new, np.polyfit(x, y, d)) for d in degrees])


# %% curves_stored_like_x_new -> integer_input
def fitted_curves(x, y, degrees, x_new):
    curves = np.zeros((len(degrees), len(x_new)), dtype=x_new.dtype)
    for i, d in enumerate(degrees):
        curves[i] = np.polyval(np.polyfit(x, y, d), x_new)
    return curves.astype(float)


# %% one_fit_truncated -> highest_fit_cut_short
def fitted_curves(x, y, degrees, x_new):
    w = np.polynomial.polynomial.polyfit(x, y, max(degrees))
    return np.array([np.polynomial.polynomial.polyval(x_new, w[: d + 1]) for d in degrees])


# %% both_over_m -> divided_by_training_rows
def errors_by_degree(x_train, y_train, x_test, y_test, degrees):
    m = len(x_train)
    train = ((fitted_curves(x_train, y_train, degrees, x_train) - y_train) ** 2).sum(1) / m
    test = ((fitted_curves(x_train, y_train, degrees, x_test) - y_test) ** 2).sum(1) / m
    return train, test


# %% window_weights -> weights_of_mapped_x
def largest_weights(x, y, degrees):
    return np.array([np.abs(np.polynomial.Polynomial.fit(x, y, d).coef).max() for d in degrees])


# %% abs_of_max -> absolute_value_taken_last
def largest_weights(x, y, degrees):
    return np.array([abs(np.polyfit(x, y, d).max()) for d in degrees])


# %% near_ties -> near_ties_counted
def best_degree(degrees, held_out_mse):
    return int(np.array(degrees)[np.isclose(held_out_mse, held_out_mse.min())].min())


# %% absolute_gap -> gap_as_distance
def fit_verdict(train_mse, test_mse, noise_variance, margin):
    under = train_mse - noise_variance > margin
    over = abs(test_mse - train_mse) > margin
    return ["good", "underfit", "overfit", "both"][int(under) + 2 * int(over)]
