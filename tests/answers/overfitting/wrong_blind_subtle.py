import numpy as np


# %% weights_in_reverse_order -> weight_orders_mixed
# Feeds lowest-first weights to np.polyval; shows from degree 1 on, unless they are symmetric.
def fitted_curves(x, y, degrees, x_new):
    return np.array([np.polyval(np.polynomial.polynomial.polyfit(x, y, d), x_new) for d in degrees])


# %% test_error_divided_by_m -> divided_by_training_rows
# Divides both sums of squares by the number of training rows; shows when P differs from M.
def errors_by_degree(x_train, y_train, x_test, y_test, degrees):
    m = len(x_train)
    train = ((fitted_curves(x_train, y_train, degrees, x_train) - y_train) ** 2).sum(axis=1)
    test = ((fitted_curves(x_train, y_train, degrees, x_test) - y_test) ** 2).sum(axis=1)
    return train / m, test / m


# %% polynomial_fit_not_converted -> weights_of_mapped_x
# Reads the weights of Polynomial.fit's remapped x; shows unless x spans exactly [-1, 1].
def largest_weights(x, y, degrees):
    return np.array([np.abs(np.polynomial.Polynomial.fit(x, y, d).coef).max() for d in degrees])


# %% tie_goes_to_first_listed -> first_on_a_tie
# Plain argmin; shows on a tie where the higher degree is listed first.
def best_degree(degrees, held_out_mse):
    return degrees[int(np.argmin(held_out_mse))]


# %% ties_by_isclose -> near_ties_counted
# Treats nearly equal errors as tied; shows when the errors are tiny (below 1e-8) or very close.
def best_degree(degrees, held_out_mse):
    return int(np.array(degrees)[np.isclose(held_out_mse, held_out_mse.min())].min())


# %% absolute_gap_is_overfit -> gap_as_distance
# Uses the absolute gap; shows when the test error is over margin below the training error.
def fit_verdict(train_mse, test_mse, noise_variance, margin):
    under, over = train_mse - noise_variance > margin, abs(test_mse - train_mse) > margin
    if under and over:
        return "both"
    return "underfit" if under else "overfit" if over else "good"
