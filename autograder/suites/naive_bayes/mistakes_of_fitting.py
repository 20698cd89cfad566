import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _with_variances(X, y, spread):
    priors, means, _ = right.naive_bayes_fit(X, y, 0)
    return priors, means, np.array([spread(X[y == label]) for label in (-1, 1)])


@mistake("naive_bayes_fit")
def plus_class_first(X, y, smoothing):
    """The classes are in the other order: +1 comes first.

    Entry 0 belongs to class −1, whichever label the data begins with.
    """
    return right.naive_bayes_fit(X, -y, smoothing)


@mistake("naive_bayes_fit")
def classes_in_order_of_appearance(X, y, smoothing):
    """The classes come in the order in which y first shows them.

    Shuffling the rows would then change what the model means. Class −1 always comes first.
    """
    return right.naive_bayes_fit(X, -y[0] * y, smoothing)


@mistake("naive_bayes_fit")
def classes_zero_and_one(X, y, smoothing):
    """The first class is looked for under the label 0, so it has no rows.

    The labels are −1 and +1. A class's label and its position in the result are different things.
    """
    priors, means, variances = right.naive_bayes_fit(X, y, smoothing)
    blank = np.array([[np.nan], [1]])
    return priors * [0, 1], means * blank, variances * blank


@mistake("naive_bayes_fit")
def counts_for_priors(X, y, smoothing):
    """The priors are counts of rows, and not shares.

    They are probabilities, so they sum to 1.
    """
    priors, *rest = right.naive_bayes_fit(X, y, smoothing)
    return len(y) * priors, *rest


@mistake("naive_bayes_fit")
def sample_variance(X, y, smoothing):
    """A different convention: the variance divides by a class's rows minus 1, and ours by its rows.

    Ours is the one that makes the data most likely, and it exists even for a class of one row.
    """
    return _with_variances(X, y, lambda rows: rows.var(axis=0, ddof=1) + smoothing)


@mistake("naive_bayes_fit")
def sd_for_variance(X, y, smoothing):
    """The standard deviation stands where the variance belongs.

    The variance is its square.
    """
    return _with_variances(X, y, lambda rows: rows.std(axis=0) + smoothing)


@mistake("naive_bayes_fit")
def variance_of_all_rows(X, y, smoothing):
    """Both classes get the variance of all rows together.

    That includes the gap between the classes, so the best features look the noisiest. Use each
    class's own rows.
    """
    return _with_variances(X, y, lambda _: X.var(axis=0) + smoothing)


@mistake("naive_bayes_fit")
def one_variance_for_all_features(X, y, smoothing):
    """Each class gets one variance, taken over all of its features at once.

    Features differ in their units and their noise. Without axis=0, NumPy pools every entry.
    """
    return _with_variances(X, y, lambda rows: rows.var() + smoothing)


@mistake("naive_bayes_fit")
def smoothing_as_a_floor(X, y, smoothing):
    """A different convention: smoothing is used as the least variance, and ours is added to each.

    Both keep a variance away from 0. Adding also evens out the small ones, as ridge's lam does.
    """
    return _with_variances(X, y, lambda rows: np.maximum(rows.var(axis=0), smoothing))


@mistake("naive_bayes_fit")
def smoothing_relative_to_largest_variance(X, y, smoothing):
    """A different convention: smoothing is scaled by the largest variance, and ours is not.

    scikit-learn's var_smoothing works that way. Here it is added as it comes.
    """
    return right.naive_bayes_fit(X, y, smoothing * X.var(axis=0).max())


@mistake("naive_bayes_fit")
def never_smoothed(X, y, smoothing):
    """smoothing is not added to the variances.

    A feature that is constant within a class then has variance 0, and its density divides by that.
    """
    return right.naive_bayes_fit(X, y, 0)
