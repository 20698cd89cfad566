import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _svd(X):
    return np.linalg.svd(X, full_matrices=False)


def _kept(X, lams):
    s = _svd(X)[1]
    return s**2 / (s**2 + lams[:, None])


def _weight_errors(X, w_true, lams):
    return right.spectral_ridge_path(X, X @ w_true, lams) - w_true


def _with_bias(bias2, *arguments):
    return bias2, right.ridge_bias_variance(*arguments)[1]


def _with_variance(variance, *arguments):
    return right.ridge_bias_variance(*arguments)[0], variance


@mistake("spectral_ridge_path")
def left_in_the_directions(X, y, lams):
    """These are the weights of the directions, and not those of the features.

    One step is missing: turn them back into the original basis.
    """
    return right.spectral_ridge_path(X, y, lams) @ _svd(X)[2].T


@mistake("spectral_ridge_path")
def factors_applied_to_features(X, y, lams):
    """The shrinkage factors multiply the least-squares weights feature by feature.

    Factor i belongs to direction i, which mixes all the features. Change basis first.
    """
    factors = np.array([right.shrinkage_factors(X, lam) for lam in lams])
    return factors * np.linalg.lstsq(X, y, rcond=None)[0]


@mistake("spectral_ridge_path")
def factors_applied_to_targets(X, y, lams):
    """Each direction's weight is s times too large.

    The shrinkage factors multiply the least-squares weights, and not the coordinates of y.
    """
    U, _, Vt = _svd(X)
    return _kept(X, lams) * (U.T @ y) @ Vt


@mistake("spectral_ridge_path")
def lam_added_to_singular_values(X, y, lams):
    """lam was added to the singular values of X, and not to their squares.

    The penalty sits beside XᵀX, whose eigenvalues are the squares.
    """
    U, s, Vt = _svd(X)
    return U.T @ y / (s + lams[:, None]) @ Vt


@mistake("spectral_ridge_path")
def penalties_sorted(X, y, lams):
    """The rows are in order of rising lam, and not in the order of lams.

    The caller will pair row k with lams[k].
    """
    return right.spectral_ridge_path(X, y, np.sort(lams))


@mistake("spectral_ridge_path")
def penalties_pile_up(X, y, lams):
    """Each row is penalised by its own lam and by all those before it.

    += on the matrix inside the loop keeps the earlier penalties. Start from XᵀX each time.
    """
    return right.spectral_ridge_path(X, y, np.cumsum(lams))


@mistake("spectral_ridge_path")
def path_with_lam_in_every_entry(X, y, lams):
    """lam was added to every entry of XᵀX.

    lam·I has lam on the diagonal, and zeros elsewhere.
    """
    return np.array([np.linalg.pinv(X.T @ X + lam) @ X.T @ y for lam in lams])


@mistake("spectral_ridge_path")
def turned_the_wrong_way(X, y, lams):
    """Vᵀ stands where V belongs, so the weights are turned the wrong way.

    The third result of np.linalg.svd is already transposed: its rows are the directions.
    """
    return left_in_the_directions(X, y, lams) @ _svd(X)[2].T


@mistake("spectral_ridge_path")
def eigenvectors_read_as_rows(X, y, lams):
    """The rows of np.linalg.eigh's second result are taken for the directions.

    The directions are its columns. It is np.linalg.svd that returns them as rows.
    """
    squares, V = np.linalg.eigh(X.T @ X)
    return V @ X.T @ y / (squares + lams[:, None]) @ V


@mistake("ridge_bias_variance")
def bias_not_squared(X, w_true, noise_sd, lams):
    """The bias was averaged over the rows without being squared.

    Rows that are fitted too high would cancel those fitted too low. Square each row's bias first.
    """
    bias = np.mean(_weight_errors(X, w_true, lams) @ X.T, axis=1)
    return _with_bias(bias, X, w_true, noise_sd, lams)


@mistake("ridge_bias_variance")
def bias_from_the_share_kept(X, w_true, noise_sd, lams):
    """The bias is the part of the signal that ridge keeps, and not the part that it loses.

    Subtract the truth from the expected fit. With no penalty, the bias must be 0.
    """
    bias2 = np.mean((right.spectral_ridge_path(X, X @ w_true, lams) @ X.T) ** 2, axis=1)
    return _with_bias(bias2, X, w_true, noise_sd, lams)


@mistake("ridge_bias_variance")
def errors_of_the_weights(X, w_true, noise_sd, lams):
    """A different convention: yours are totals for the weights, and ours are for the fitted values.

    An error in the weights matters to predictions only as far as the rows reach in its direction.
    """
    variance = noise_sd**2 * np.sum((_kept(X, lams) / _svd(X)[1]) ** 2, axis=1)
    return np.sum(_weight_errors(X, w_true, lams) ** 2, axis=1), variance


@mistake("ridge_bias_variance")
def summed_over_rows(X, w_true, noise_sd, lams):
    """Both results are summed over the rows, and not averaged.

    As averages, they can be added to the variance of the noise to give a mean squared error.
    """
    return tuple(len(X) * part for part in right.ridge_bias_variance(X, w_true, noise_sd, lams))


@mistake("ridge_bias_variance")
def averaged_over_directions(X, w_true, noise_sd, lams):
    """Both results are averaged over the directions, and not over the M rows.

    A change of basis keeps a sum of squares, but not the number of its terms.
    """
    return tuple(part / min(X.shape) for part in summed_over_rows(X, w_true, noise_sd, lams))


@mistake("ridge_bias_variance")
def bias_averaged_then_squared(X, w_true, noise_sd, lams):
    """The bias was averaged over the rows first, and then squared.

    Rows that are fitted too high would cancel those fitted too low. Square each row's bias first.
    """
    bias2 = np.mean(_weight_errors(X, w_true, lams) @ X.T, axis=1) ** 2
    return _with_bias(bias2, X, w_true, noise_sd, lams)


@mistake("ridge_bias_variance")
def bias_lacks_reach(X, w_true, noise_sd, lams):
    """The bias is measured on the weights, and not on the fitted values.

    An error in the weights matters to predictions only as far as the rows reach in its direction.
    """
    errors = _weight_errors(X, w_true, lams) @ _svd(X)[2].T
    return _with_bias(np.sum(errors**2, axis=1) / len(X), X, w_true, noise_sd, lams)


@mistake("ridge_bias_variance")
def true_weights_not_turned(X, w_true, noise_sd, lams):
    """In the bias, w_true[i] is taken as the true weight of direction i.

    It belongs to feature i. Turn w_true into the basis of the directions first.
    """
    s = _svd(X)[1]
    bias2 = np.sum(((1 - _kept(X, lams)) * s * w_true[: len(s)]) ** 2, axis=1) / len(X)
    return _with_bias(bias2, X, w_true, noise_sd, lams)


@mistake("ridge_bias_variance")
def variance_of_unsquared_factors(X, w_true, noise_sd, lams):
    """In the variance, the shrinkage factors are not squared.

    Multiplying a random number by f multiplies its variance by f². The trace of H gives the
    variance only when there is no penalty.
    """
    variance = noise_sd**2 * _kept(X, lams).sum(axis=1) / len(X)
    return _with_variance(variance, X, w_true, noise_sd, lams)


@mistake("ridge_bias_variance")
def noise_sd_taken_as_variance(X, w_true, noise_sd, lams):
    """noise_sd is used as if it were the variance of the noise.

    The variance is its square.
    """
    return right.ridge_bias_variance(X, w_true, np.sqrt(noise_sd), lams)


@mistake("ridge_bias_variance")
def fresh_noise_included(X, w_true, noise_sd, lams):
    """The variance includes noise_sd², the noise of a fresh target.

    That is the third part of the expected error, which no model can change. Here only the
    variance of the fitted values is wanted.
    """
    bias2, variance = right.ridge_bias_variance(X, w_true, noise_sd, lams)
    return bias2, variance + noise_sd**2
