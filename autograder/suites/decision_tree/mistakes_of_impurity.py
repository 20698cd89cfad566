import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _shares(y):
    return np.unique(y, return_counts=True)[1] / len(y)


def _sides(x, y, threshold):
    return [side for side in (y[x <= threshold], y[x > threshold]) if len(side)]


@mistake("gini_impurity")
def chance_of_agreeing(y):
    """This is the chance that two labels agree, and not that they differ.

    Labels that are all equal are not mixed at all, so they should score 0.
    """
    return np.sum(_shares(y) ** 2)


@mistake("gini_impurity")
def entropy_in_bits(y):
    """A different convention: this is the entropy, and ours is the Gini impurity.

    Both measure how mixed labels are. Ours is a chance, and needs no logarithm.
    """
    return -np.sum(_shares(y) * np.log2(_shares(y)))


@mistake("gini_impurity")
def error_rate_for_impurity(y):
    """A different convention: this is the majority vote's error rate, and ours is Gini's impurity.

    The error rate looks only at the largest class, so it misses many useful splits.
    """
    return 1 - _shares(y).max()


@mistake("gini_impurity")
def counts_for_shares(y):
    """The class counts are squared without being divided by the number of labels.

    A chance is built from shares, which sum to 1.
    """
    return 1 - np.sum((_shares(y) * len(y)) ** 2)


@mistake("gini_impurity")
def drawn_without_replacement(y):
    """The two labels are drawn without replacement.

    With replacement, the second draw sees the same shares as the first.
    """
    return right.gini_impurity(y) * len(y) / (len(y) - 1)


@mistake("gini_impurity")
def mean_label_as_share(y):
    """The mean of y is used as the share of a class.

    That holds only for the labels 0 and 1. Count each distinct label instead.
    """
    return 2 * y.mean() * (1 - y.mean())


@mistake("gini_impurity")
def two_classes_assumed(y):
    """The labels are treated as two classes: 1, and everything else.

    There may be any number of classes, with any integers as labels. Count each distinct one.
    """
    return right.gini_impurity(y == 1)


@mistake("gini_impurity")
def smallest_label_against_the_rest(y):
    """The labels are treated as two classes: the smallest, and everything else.

    One share settles the other only if there are two classes. Every class needs its own.
    """
    return right.gini_impurity(y == y.min())


@mistake("gini_impurity")
def first_label_against_the_rest(y):
    """The labels are treated as two classes: that of the first row, and everything else.

    Two labels can differ when neither is the first row's. Count each distinct label.
    """
    return right.gini_impurity(y == y[0])


@mistake("gini_impurity")
def labels_assumed_to_count_from_zero(y):
    """It works only when the labels count up from 0.

    Labels are names, and may be -1 or 12. np.bincount refuses negative ones; np.unique takes any.
    """
    return 1 - np.sum((np.bincount(y) / len(y)) ** 2)


@mistake("gini_gain")
def sides_weighted_equally(x, y, threshold):
    """The two sides count equally, whatever their sizes.

    One row is always pure, so cutting it off would look like progress. Weight each side by its
    share of the rows.
    """
    sides = _sides(x, y, threshold)
    return right.gini_impurity(y) - np.mean([right.gini_impurity(side) for side in sides])


@mistake("gini_gain")
def sides_added_unweighted(x, y, threshold):
    """The impurities of the two sides are added, with no weights.

    What remains after a split is an average over rows. Weight each side by its share of them.
    """
    return right.gini_impurity(y) - sum(map(right.gini_impurity, _sides(x, y, threshold)))


@mistake("gini_gain")
def sides_weighted_by_counts(x, y, threshold):
    """Each side is weighted by its number of rows, and not by its share of them.

    The two weights must sum to 1, or the sides cannot be compared with the whole.
    """
    return right.gini_impurity(y) - len(y) * remaining_impurity(x, y, threshold)


@mistake("gini_gain")
def remaining_impurity(x, y, threshold):
    """This is the impurity that remains after the split, and not the gain.

    The gain is how far the impurity fell from that of all the rows together.
    """
    return right.gini_impurity(y) - right.gini_gain(x, y, threshold)


@mistake("gini_gain")
def equal_values_counted_right(x, y, threshold):
    """A different convention: a value equal to the threshold goes right, and ours goes left.

    The left side is x <= threshold.
    """
    return right.gini_gain(-x, y, -threshold)


@mistake("gini_gain")
def empty_side_unhandled(x, y, threshold):
    """A split with an empty side does not get the gain 0.

    No labels have no impurity to measure. Leave that side out, since its weight is 0 anyway.
    """
    return right.gini_gain(x, y, threshold) if len(_sides(x, y, threshold)) == 2 else np.nan
