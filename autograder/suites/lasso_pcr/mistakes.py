import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _soft(z, t):
    return z - np.clip(z, -t, t)


def _fit_in_basis(X, y, basis, lam):
    return right.pcr_weight_map(*right.lasso_on_scores(right.pcr_scores(X, *basis), y, lam), *basis)


def _errors(X, y, folds, fit):
    """`fit(train)` gives the model (w0, w) of a fold."""
    models = [(*fit(train), test) for train, test in folds]
    return np.array([np.mean((w0 + X[test] @ w - y[test]) ** 2) for w0, w, test in models])


@mistake("pcr_basis")
def components_of_uncentred_rows(X_train, k):
    """The components come from X_train as it is, without centring.

    The first then points towards the mean, and not along the spread around it.
    """
    return X_train.mean(axis=0), np.linalg.svd(X_train)[2][:k]


@mistake("pcr_basis")
def components_of_zscores(X_train, k):
    """A different convention: these are the components of the z-scores, and ours only centre.

    Dividing by the SD suits features in different units. Voxels share one unit.
    """
    return X_train.mean(axis=0), right.pcr_basis(X_train / X_train.std(axis=0), k)[1]


@mistake("pcr_basis")
def columns_of_vt_taken(X_train, k):
    """These are columns of the SVD's third result, and the directions are its rows.

    np.linalg.svd returns Vᵀ, which is already transposed.
    """
    mean = X_train.mean(axis=0)
    return mean, np.linalg.svd(X_train - mean)[2].T[:k]


@mistake("pcr_basis")
def directions_of_least_variance(X_train, k):
    """These are the directions of least variance.

    np.linalg.eigh puts the smallest eigenvalue first. Take its columns from the other end.
    """
    return X_train.mean(axis=0), np.linalg.eigh(np.cov(X_train.T))[1].T[:k]


@mistake("pcr_basis")
def components_in_rising_order(X_train, k):
    """The right components come in order of rising variance.

    The one of greatest variance belongs in row 0.
    """
    mean, components = right.pcr_basis(X_train, k)
    return mean, components[::-1]


@mistake("pcr_basis")
def left_singular_vectors(X_train, k):
    """These come from U, the SVD's first result, which has an entry for each row of the data.

    A component has an entry for each feature. Those are in the third result.
    """
    mean = X_train.mean(axis=0)
    return mean, np.linalg.svd(X_train - mean, full_matrices=False)[0][:k]


@mistake("pcr_scores")
def scores_not_centred(X, mean, components):
    """The mean is not subtracted.

    The components describe spread around the mean, and the lasso step relies on centred scores.
    """
    return X @ components.T


@mistake("pcr_scores")
def centred_by_own_mean(X, mean, components):
    """The rows are centred on their own mean, and not on the one passed in.

    For test rows that is a leak, and a single row would always score 0.
    """
    return (X - X.mean(axis=0)) @ components.T


@mistake("lasso_on_scores")
def scores_assumed_unit_variance(T, y, lam):
    """The weights do not allow for the lengths of the columns.

    The components have length 1, but their scores do not. A longer column needs a smaller weight.
    """
    return y.mean(), _soft(T.T @ y / len(y), lam)


@mistake("lasso_on_scores")
def score_weights_thresholded(T, y, lam):
    """The least-squares weights are thresholded by lam itself.

    How far the penalty moves a weight depends on the length of its column. Threshold first, and
    divide afterwards.
    """
    return y.mean(), _soft(right.lasso_on_scores(T, y, 0)[1], lam)


@mistake("lasso_on_scores")
def score_threshold_ignores_m(T, y, lam):
    """A different convention: this suits a data term of ‖y − b0 − Tb‖²/2, and ours divides by 2M.

    Your lam acts M times too weakly. Carry the 1/M through the derivation.
    """
    return right.lasso_on_scores(T, y, lam / len(y))


@mistake("lasso_on_scores")
def sample_variance_of_scores(T, y, lam):
    """The weights are too small by the factor (M − 1) / M.

    The loss averages over M rows, so a variance with ddof 1 does not belong in it.
    """
    b0, b = right.lasso_on_scores(T, y, lam)
    return b0, b * (1 - 1 / len(y))


@mistake("lasso_on_scores")
def score_intercept_penalised(T, y, lam):
    """A different convention: b0 is shrunk as well, and ours is free.

    The penalty covers only b. Adding 100 to every y should add exactly 100 to b0.
    """
    return _soft(y.mean(), lam), right.lasso_on_scores(T, y, lam)[1]


@mistake("lasso_on_scores")
def score_intercept_left_at_zero(T, y, lam):
    """b0 is 0.

    The scores are centred, but y is not. Tb averages 0, so b0 must supply the whole level of y.
    """
    return 0.0, right.lasso_on_scores(T, y, lam)[1]


@mistake("lasso_on_scores")
def divided_by_sd_of_scores(T, y, lam):
    """Each weight is divided by its column's SD, and not by its variance.

    The column appears twice in the squared term, so its size enters squared.
    """
    b0, b = right.lasso_on_scores(T, y, lam)
    return b0, b * T.std(axis=0)


@mistake("pcr_weight_map")
def intercept_carried_over(b0, b, mean, components):
    """w0 is b0, unchanged.

    b0 is the prediction at the mean row, and w0 the prediction at a row of zeros. The centring has
    to go into w0.
    """
    return b0, components.T @ b


@mistake("pcr_weight_map")
def mean_correction_added(b0, b, mean, components):
    """In w0, the effect of the mean is added, and not taken away.

    Test it on the mean row: its scores are all 0, so it must be predicted as b0.
    """
    return right.pcr_weight_map(b0, b, -mean, components)


@mistake("pcr_weight_map")
def mean_added_to_the_weights(b0, b, mean, components):
    """The mean is added to w, as if b were a row of scores to be turned back into data.

    Weights are slopes. Shifting the features changes only the intercept.
    """
    w = components.T @ b + mean
    return b0 - mean @ w, w


@mistake("lasso_pcr_fit")
def weights_of_components_returned(X, y, k, lam):
    """These are the weights of the k components, and not of the N features.

    One step remains: map them back with pcr_weight_map.
    """
    return right.lasso_on_scores(right.pcr_scores(X, *right.pcr_basis(X, k)), y, lam)


@mistake("lasso_pcr_fit")
def mean_of_y_not_restored(X, y, k, lam):
    """w0 lacks the mean of y.

    If you centre y for the lasso, its mean must come back in the intercept.
    """
    return right.lasso_pcr_fit(X, y - y.mean(), k, lam)


@mistake("lasso_pcr_fit")
def weight_map_thresholded(X, y, k, lam):
    """The threshold is applied to the features' weights, and not to the components'.

    The lasso chooses among patterns. The map that results is seldom 0 anywhere.
    """
    w = _soft(right.lasso_pcr_fit(X, y, k, 0)[1], lam)
    return y.mean() - X.mean(axis=0) @ w, w


@mistake("lasso_pcr_cv_mse")
def components_from_all_rows(X, y, folds, k, lam):
    """Leak: the mean and the components were learned once, from all the rows.

    They use no labels, but the test rows still help to choose the directions that they are judged
    on. Learn both inside each fold.
    """
    basis = right.pcr_basis(X, k)
    return _errors(X, y, folds, lambda train: _fit_in_basis(X[train], y[train], basis, lam))


@mistake("lasso_pcr_cv_mse")
def model_from_all_rows(X, y, folds, k, lam):
    """Leak: the whole model was fitted on all the rows, its test rows included.

    A model is always flattered by rows that it has seen. Fit on each fold's training rows only.
    """
    return _errors(X, y, folds, lambda train: right.lasso_pcr_fit(X, y, k, lam))


@mistake("lasso_pcr_cv_mse")
def test_rows_centred_by_themselves(X, y, folds, k, lam):
    """Leak: each fold's test rows were centred on their own mean.

    That erases any real shift between the two sets. The mean is learned from the training rows.
    """
    errors = []
    for train, test in folds:
        moved = X.astype(float)
        moved[test] += X[train].mean(axis=0) - X[test].mean(axis=0)
        errors.extend(right.lasso_pcr_cv_mse(moved, y, [(train, test)], k, lam))
    return np.array(errors)


@mistake("lasso_pcr_cv_mse")
def means_of_all_rows_for_intercept(X, y, folds, k, lam):
    """Leak: the predictions rest on the means of X and y over all the rows, test rows included.

    Centring before the split does that. The means are part of the model, so each fold learns them.
    """

    def fit(train):
        w = right.lasso_pcr_fit(X[train], y[train], k, lam)[1]
        return y.mean() - X.mean(axis=0) @ w, w

    return _errors(X, y, folds, fit)


@mistake("lasso_pcr_cv_mse")
def intercept_left_out_of_predictions(X, y, folds, k, lam):
    """The predictions are Xw, without w0.

    The weights act on features that are not centred, so the intercept can be large.
    """
    return _errors(X, y, folds, lambda rows: (0, right.lasso_pcr_fit(X[rows], y[rows], k, lam)[1]))


@mistake("lasso_pcr_cv_mse")
def error_of_training_rows(X, y, folds, k, lam):
    """The error is measured on the training rows.

    That says how well the model remembers. The test rows say how well it predicts.
    """
    return right.lasso_pcr_cv_mse(X, y, [(train, train) for train, _ in folds], k, lam)


@mistake("lasso_pcr_cv_mse")
def trained_on_all_other_rows(X, y, folds, k, lam):
    """Every row outside the test set was used for training, and not the fold's own train indices.

    A fold may leave rows out of both parts, for instance to keep a gap in time between them.
    """
    folds = [(np.delete(np.arange(len(y)), test), test) for _, test in folds]
    return right.lasso_pcr_cv_mse(X, y, folds, k, lam)


@mistake("lasso_pcr_cv_mse")
def errors_summed_in_each_fold(X, y, folds, k, lam):
    """The squared errors were summed, and not averaged.

    A sum grows with the number of test rows, so larger folds would look worse.
    """
    return right.lasso_pcr_cv_mse(X, y, folds, k, lam) * [len(test) for _, test in folds]


@mistake("lasso_pcr_cv_mse")
def test_rows_centred_twice(X, y, folds, k, lam):
    """The test rows were centred before they met w0 and w.

    w0 already allows for the mean. That model applies to rows as they come.
    """

    def fit(train):
        w0, w = right.lasso_pcr_fit(X[train], y[train], k, lam)
        return w0 - X[train].mean(axis=0) @ w, w

    return _errors(X, y, folds, fit)


@mistake("lasso_pcr_cv_mse")
def folds_averaged(X, y, folds, k, lam):
    """The folds' errors were averaged into one number.

    Return one for each fold, so that their spread can be seen.
    """
    return right.lasso_pcr_cv_mse(X, y, folds, k, lam).mean()
