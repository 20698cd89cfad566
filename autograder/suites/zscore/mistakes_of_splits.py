import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _scores(fit, X, y, folds, scale=right.standardize_split, error=np.square, total=np.mean):
    scores = []
    for train, test in folds:
        Z_train, Z_test = scale(X[train], X[test])
        scores.append(total(error(fit(Z_train, y[train])(Z_test) - y[test])))
    return np.array(scores)


@mistake("standardize_split")
def test_scaled_by_itself(X_train, X_test):
    """Leak: the test rows were scaled by their own mean and SD.

    A model meets new rows one at a time, so only training statistics exist.
    """
    return tuple(right.apply_scaler(X, *right.fit_scaler(X)) for X in (X_train, X_test))


@mistake("standardize_split")
def pooled_statistics(X_train, X_test):
    """Leak: the mean and SD were taken over the training and test rows together.

    The test rows then shape what the model is trained on, and its test score no longer says how
    it does on rows that it has never met.
    """
    mean, std = right.fit_scaler(np.vstack([X_train, X_test]))
    return (X_train - mean) / std, (X_test - mean) / std


@mistake("standardize_split")
def all_scaled_by_test_rows(X_train, X_test):
    """Leak: both sets were scaled by the test rows' mean and SD.

    The scaler is part of the model, so it is fitted where the model is: on the training rows.
    """
    return right.standardize_split(X_test, X_train)[::-1]


@mistake("standardize_split")
def test_centred_by_itself(X_train, X_test):
    """Leak: the test rows were centred on their own mean.

    That erases any real shift between the two sets. Both the mean and the SD come from training.
    """
    mean, std = right.fit_scaler(X_train)
    return (X_train - mean) / std, (X_test - X_test.mean(axis=0)) / std


@mistake("standardize_split")
def test_divided_by_own_sd(X_train, X_test):
    """Leak: the test rows were divided by their own SD.

    One unit of z must mean the same in both sets. Both the mean and the SD come from training.
    """
    mean, std = right.fit_scaler(X_train)
    return (X_train - mean) / std, (X_test - mean) / right.fit_scaler(X_test)[1]


@mistake("standardize_split")
def test_rows_left_raw(X_train, X_test):
    """The test rows come back unscaled.

    Were their statistics learned from training rows that had already been scaled? Those have mean
    0 and SD 1, and so change nothing. Fit the scaler once, on the raw training rows.
    """
    return right.standardize_split(X_train, X_test)[0], X_test


@mistake("standardize_split")
def constant_column_divides(X_train, X_test):
    """A feature that is constant in the training rows is not given std 1.

    Its SD is 0, so dividing by it gives NaN or infinity. fit_scaler deals with that: call it.
    """
    mean, std = X_train.mean(axis=0), X_train.std(axis=0)
    return (X_train - mean) / std, (X_test - mean) / std


@mistake("cv_scaled_mse")
def scaled_before_folds(fit, X, y, folds):
    """Leak: X was scaled once, by all of its rows, before it was split into folds.

    Every fold's test rows then helped to set the scale of its training rows. Scale inside the loop.
    """
    return _scores(fit, right.standardize_split(X, X)[0], y, folds, lambda *parts: parts)


@mistake("cv_scaled_mse")
def one_scaler_for_all_folds(fit, X, y, folds):
    """Leak: one fold's scaler was used for the other folds too.

    Its training rows are their test rows. Each fold must learn a scaler of its own.
    """
    return _scores(
        fit, right.standardize_split(X[folds[0][0]], X)[1], y, folds, lambda *parts: parts
    )


@mistake("cv_scaled_mse")
def fold_scaled_by_itself(fit, X, y, folds):
    """Leak: each fold's test rows were scaled by their own mean and SD.

    The model learned what z means from the training rows, so test rows need those same statistics.
    """
    return _scores(fit, X, y, folds, test_scaled_by_itself)


@mistake("cv_scaled_mse")
def predicts_on_raw_rows(fit, X, y, folds):
    """The model was fitted on scaled rows, and then asked about raw ones.

    It only understands the units that it was trained in. Scale the test rows too.
    """
    return _scores(fit, X, y, folds, lambda a, b: (right.standardize_split(a, b)[0], b))


@mistake("cv_scaled_mse")
def never_scaled(fit, X, y, folds):
    """The rows reach fit and predict unscaled.

    Scaling returns new arrays. Those are the ones to pass on.
    """
    return _scores(fit, X, y, folds, lambda *parts: parts)


@mistake("cv_scaled_mse")
def fitted_on_test_rows(fit, X, y, folds):
    """Leak: the model was fitted on all rows, its test rows included.

    A model is always flattered by rows that it has seen. Give fit the training rows only.
    """
    scaled = [(right.standardize_split(X[train], X)[1], test) for train, test in folds]
    return np.array([np.mean((fit(Z, y)(Z[test]) - y[test]) ** 2) for Z, test in scaled])


@mistake("cv_scaled_mse")
def scored_on_training_rows(fit, X, y, folds):
    """The score is the error on the training rows.

    That says how well the model remembers. The test rows say how well it predicts.
    """
    return _scores(fit, X, y, [(train, train) for train, _ in folds])


@mistake("cv_scaled_mse")
def train_and_test_swapped(fit, X, y, folds):
    """Each fold was trained on its test rows, and tested on its training rows.

    A fold is the pair (train, test), in that order.
    """
    return _scores(fit, X, y, [(test, train) for train, test in folds])


@mistake("cv_scaled_mse")
def training_rows_inferred(fit, X, y, folds):
    """Every row outside the test set was used for training, and not the fold's own train indices.

    A fold may leave rows out of both parts, for instance to keep a gap in time between them.
    """
    return _scores(fit, X, y, [(np.delete(np.arange(len(y)), test), test) for _, test in folds])


@mistake("cv_scaled_mse")
def targets_scaled_too(fit, X, y, folds):
    """y was scaled as well as X.

    The error is then in units of each fold's SD, and folds cannot be compared. Leave y as it is.
    """
    scaled = [(y - y[train].mean()) / y[train].std() for train, _ in folds]
    return np.concatenate([_scores(fit, X, z, [fold]) for z, fold in zip(scaled, folds)])


@mistake("cv_scaled_mse")
def squared_errors_summed(fit, X, y, folds):
    """The squared errors were summed, and not averaged.

    A sum grows with the number of test rows, so larger folds would look worse.
    """
    return _scores(fit, X, y, folds, total=np.sum)


@mistake("cv_scaled_mse")
def absolute_errors(fit, X, y, folds):
    """This is the mean absolute error, and not the mean squared error.

    Square each error before you average.
    """
    return _scores(fit, X, y, folds, error=np.abs)


@mistake("cv_scaled_mse")
def variance_of_errors(fit, X, y, folds):
    """This is the variance of the errors, and not their mean square.

    A variance takes away the mean error first, so a model that is always 10 too high would score 0.
    """
    return _scores(fit, X, y, folds, error=np.positive, total=np.var)


@mistake("cv_scaled_mse")
def errors_broadcast(fit, X, y, folds):
    """Every prediction was compared with every target, and not only with its own.

    A column (P, 1) minus a vector (P,) is broadcast into a (P, P) matrix. Keep both as vectors.
    """
    splits = [(right.standardize_split(X[train], X[test]), train, test) for train, test in folds]
    return np.array([np.mean((fit(Z, y[a])(T) - y[b, None]) ** 2) for (Z, T), a, b in splits])


@mistake("cv_scaled_mse")
def constant_in_a_fold(fit, X, y, folds):
    """A feature that is constant in one fold's training rows is not given std 1.

    A rare feature can be constant within a fold, though not in X. standardize_split handles it.
    """
    return _scores(fit, X, y, folds, constant_column_divides)


@mistake("cv_scaled_mse")
def scaled_again_and_again(fit, X, y, folds):
    """Each fold scales the X that the fold before it had scaled.

    X is overwritten inside the loop. Start every fold from the original rows.
    """
    scores = []
    for train, test in folds:
        X = right.standardize_split(X[train], X)[1]
        scores.append(np.mean((fit(X[train], y[train])(X[test]) - y[test]) ** 2))
    return np.array(scores)
