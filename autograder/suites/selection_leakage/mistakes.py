import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _covariances(X, y):
    return (y - y.mean()) @ X / len(y)


def _over(numerators, denominators):
    return numerators / np.where(denominators == 0, np.inf, denominators)


def _hits(fit, X, y, k, folds, selecting, testing=None, fitting=lambda train, test: train):
    """The last three say which rows select the columns, select them for predict, and are fitted."""
    hits = []
    for fold in folds:
        rows = [selecting(*fold), (testing or selecting)(*fold)]
        first, second = (X[:, right.top_k_features(X[each], y[each], k)] for each in rows)
        fitted, test = fitting(*fold), fold[1]
        hits.append(fit(first[fitted], y[fitted])(second[test]) == y[test])
    return hits


def _pooled(*arguments, **options):
    return np.concatenate(_hits(*arguments, **options)).mean()


def _in_fold_order(hits, y, folds):
    labels = [np.where(each, y[test], -y[test]) for each, (_, test) in zip(hits, folds)]
    return np.mean(np.concatenate(labels) == y)


def _training(train, test):
    return train


def _testing(train, test):
    return test


@mistake("label_correlations")
def covariance_for_correlation(X, y):
    """These are covariances: nothing was divided by the SDs.

    A feature would then look stronger in millimetres than in metres.
    """
    return _covariances(X, y)


@mistake("label_correlations")
def sd_of_labels_left_out(X, y):
    """The SD of y is taken to be 1: it is left out, or y is not centred.

    Labels of −1 and +1 have a mean of 0 and an SD of 1 only when the classes are equal in size.
    """
    return _over(_covariances(X, y), X.std(axis=0))


@mistake("label_correlations")
def nothing_centred(X, y):
    """Neither X nor y was centred, so these are cosines.

    Adding a constant to a feature must not change its correlation. Subtract the means first.
    """
    return _over(y @ X, np.linalg.norm(X, axis=0) * np.linalg.norm(y))


@mistake("label_correlations")
def divided_by_variances(X, y):
    """The covariance was divided by the variances, and not by the SDs.

    Only their square roots cancel its units.
    """
    return _over(_covariances(X, y), X.var(axis=0) * y.var())


@mistake("label_correlations")
def mixed_ddof(X, y):
    """The covariance divides by M − 1, and the SDs by M.

    np.cov and np.std have different defaults. Either will do, if all three use the same.
    """
    return right.label_correlations(X, y) * len(y) / (len(y) - 1)


@mistake("label_correlations")
def epsilon_in_denominator(X, y):
    """A small number was added to the denominator.

    That avoids dividing by zero, but it shrinks the correlation of a feature in small units. Treat
    constant columns apart.
    """
    return _covariances(X, y) / (X.std(axis=0) * y.std() + 1e-8)


@mistake("label_correlations")
def constant_column_unhandled(X, y):
    """A column whose values are all equal does not get 0.

    Its SD is 0, so the division gives NaN, which then upsets any ranking.
    """
    return (y - y.mean()) @ (X - X.mean(axis=0)) / len(y) / (X.std(axis=0) * y.std())


@mistake("top_k_features")
def ranked_with_signs(X, y, k):
    """The features were ranked by signed correlation.

    One that falls as the label rises predicts just as well. Rank by size.
    """
    return np.argsort(-right.label_correlations(X, y))[:k]


@mistake("top_k_features")
def weakest_kept(X, y, k):
    """These are the k weakest features. np.argsort puts the smallest first."""
    return np.argsort(np.abs(right.label_correlations(X, y)))[:k]


@mistake("top_k_features")
def ranked_by_covariance(X, y, k):
    """The features were ranked by covariance, and not by correlation.

    That favours whatever is measured in small units, and so has large numbers.
    """
    return np.argsort(-np.abs(_covariances(X, y)))[:k]


@mistake("top_k_features")
def strengths_for_indices(X, y, k):
    """These are the k largest absolute correlations, and not their columns. See np.argsort."""
    return np.sort(np.abs(right.label_correlations(X, y)))[::-1][:k]


@mistake("top_k_features")
def half_from_each_end(X, y, k):
    """Half of the features are the most positive, and half the most negative.

    The k strongest may all have one sign. Rank them together, by size.
    """
    order = np.argsort(right.label_correlations(X, y))
    return np.roll(order, k - k // 2)[:k]


@mistake("top_k_features")
def whole_tie_kept(X, y, k):
    """When features tie for the last place, all of them are kept, which makes more than k.

    A threshold cannot part equal values. Rank the columns, and count off k.
    """
    strengths = np.abs(right.label_correlations(X, y))
    return np.flatnonzero(strengths >= np.sort(strengths)[-k])


@mistake("top_k_features")
def tied_column_repeated(X, y, k):
    """When features tie, one of them is listed in place of the others.

    Looking up a value finds the same column every time. Sort the indices, and not the values.
    """
    strengths = np.abs(right.label_correlations(X, y)).tolist()
    return np.array([strengths.index(each) for each in sorted(strengths)[-k:]])


@mistake("top_k_features")
def constant_column_selected(X, y, k):
    """A column whose values are all equal upsets the ranking.

    Its correlation comes out as NaN unless it is set to 0, and NumPy sorts NaN above any number.
    """
    return np.argsort(np.abs(constant_column_unhandled(X, y)))[-k:]


@mistake("leaky_cv_accuracy")
def selected_inside_the_folds(*arguments):
    """This is the honest accuracy: the features were selected in each fold.

    Here the leak is wanted, so that you can measure it. Select once, from all the rows.
    """
    return right.honest_cv_accuracy(*arguments)


@mistake("leaky_cv_accuracy")
def leaky_folds_averaged(*arguments):
    """A different convention: the folds' accuracies are averaged, and ours are pooled.

    The two agree only for folds of equal size. Count the right predictions over all the folds.
    """
    return np.mean([hits.mean() for hits in _hits(*arguments, np.union1d)])


@mistake("leaky_cv_accuracy")
def classifier_leaks_too(*arguments):
    """The classifier was fitted on all the rows as well.

    Only the selection is meant to leak. Fit each fold's classifier on its training rows.
    """
    return _pooled(*arguments, np.union1d, fitting=np.union1d)


@mistake("leaky_cv_accuracy")
def leaky_selection_unused(fit, X, y, k, folds):
    """The classifier gets every column, and not only the selected ones."""
    return right.leaky_cv_accuracy(fit, X, y, X.shape[1], folds)


@mistake("leaky_cv_accuracy")
def leaky_last_fold_alone(fit, X, y, k, folds):
    """This is the accuracy of the last fold alone. Add up the right predictions of every fold."""
    return _pooled(fit, X, y, k, folds[-1:], np.union1d)


@mistake("leaky_cv_accuracy")
def leaky_count_overwritten(fit, X, y, k, folds):
    """Only the last fold's right predictions are counted, and then divided by M.

    Each fold replaces the count, where it should add to it.
    """
    return right.leaky_cv_accuracy(fit, X, y, k, folds[-1:])


@mistake("leaky_cv_accuracy")
def leaky_predictions_in_fold_order(fit, X, y, k, folds):
    """The predictions were joined fold after fold, and then compared with y in its own order.

    So they meet the labels of other rows. Compare each fold's predictions with y[test].
    """
    return _in_fold_order(_hits(fit, X, y, k, folds, np.union1d), y, folds)


@mistake("leaky_cv_accuracy")
def leaky_labels_taken_for_booleans(fit, X, y, k, folds):
    """Only rows of class +1 are ever counted as right.

    The labels are −1 and +1, and False equals neither. predict gives labels: use them as given.
    """
    hits = _hits(fit, X, y, k, folds, np.union1d)
    return np.concatenate([each & (y[test] > 0) for each, (_, test) in zip(hits, folds)]).mean()


@mistake("honest_cv_accuracy")
def selected_outside_the_folds(*arguments):
    """Leak: the features were selected with all the rows.

    They were picked for agreeing with the test labels too, so they go on agreeing with them, even
    in pure noise. Select from each fold's training rows.
    """
    return right.leaky_cv_accuracy(*arguments)


@mistake("honest_cv_accuracy")
def selected_by_test_rows(*arguments):
    """Leak: the features were selected with each fold's test rows.

    Test labels are only for marking the predictions. Select from the training rows.
    """
    return _pooled(*arguments, _testing)


@mistake("honest_cv_accuracy")
def selected_again_for_testing(*arguments):
    """Leak: the test rows got a selection of their own.

    That uses their labels, and hands the classifier other features than it was fitted on.
    """
    return _pooled(*arguments, _training, _testing)


@mistake("honest_cv_accuracy")
def one_selection_for_all_folds(fit, X, y, k, folds):
    """Leak: the first fold's selection was used in every fold.

    Its training rows are the others' test rows. Each fold must select for itself, from all the
    columns, so do not overwrite X in the loop.
    """
    return _pooled(fit, X, y, k, folds, lambda *_: folds[0][0])


@mistake("honest_cv_accuracy")
def honest_folds_averaged(*arguments):
    """A different convention: the folds' accuracies are averaged, and ours are pooled.

    The two agree only for folds of equal size. Count the right predictions over all the folds.
    """
    return np.mean([hits.mean() for hits in _hits(*arguments, _training)])


@mistake("honest_cv_accuracy")
def selection_unused(fit, X, y, k, folds):
    """The classifier gets every column, and not only the selected ones."""
    return right.honest_cv_accuracy(fit, X, y, X.shape[1], folds)


@mistake("honest_cv_accuracy")
def only_the_last_fold(fit, X, y, k, folds):
    """This is the accuracy of the last fold alone. Add up the right predictions of every fold."""
    return _pooled(fit, X, y, k, folds[-1:], _training)


@mistake("honest_cv_accuracy")
def honest_count_overwritten(fit, X, y, k, folds):
    """Only the last fold's right predictions are counted, and then divided by M.

    Each fold replaces the count, where it should add to it.
    """
    return right.honest_cv_accuracy(fit, X, y, k, folds[-1:])


@mistake("honest_cv_accuracy")
def honest_predictions_in_fold_order(fit, X, y, k, folds):
    """The predictions were joined fold after fold, and then compared with y in its own order.

    So they meet the labels of other rows. Compare each fold's predictions with y[test].
    """
    return _in_fold_order(_hits(fit, X, y, k, folds, _training), y, folds)


@mistake("honest_cv_accuracy")
def error_rate_for_accuracy(*arguments):
    """This is the fraction of rows that are predicted wrongly, and not rightly."""
    return 1 - right.honest_cv_accuracy(*arguments)
