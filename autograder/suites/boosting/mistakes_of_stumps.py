import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _midpoints(x):
    values = np.unique(x)
    return (values[:-1] + values[1:]) / 2


def _squares(side):
    return np.sum((side - side.mean()) ** 2)


def _stump(X, targets, thresholds=_midpoints, error=_squares, value=np.mean, order=list):
    stumps = [
        (error(low) + error(high), feature, threshold, value(low), value(high))
        for feature, x in enumerate(X.T)
        for threshold in thresholds(x)
        for low, high in [(targets[x <= threshold], targets[x > threshold])]
        if len(low) and len(high)
    ]
    return min(order(stumps), key=lambda stump: stump[0])[1:]


@mistake("fit_stump")
def threshold_on_a_value(X, targets):
    """A different convention: the threshold is a value of the feature, and ours lies between two.

    Both split the training rows alike. The midpoint leaves room on each side for new rows.
    """
    return _stump(X, targets, thresholds=np.unique)


@mistake("fit_stump")
def midpoints_of_unsorted_rows(X, targets):
    """The thresholds lie between neighbouring rows, and not between neighbouring values.

    Rows come in any order. Sort a feature's distinct values before you take midpoints.
    """
    return _stump(X, targets, thresholds=lambda x: (x[:-1] + x[1:]) / 2)


@mistake("fit_stump")
def last_threshold_skipped(X, targets):
    """The highest threshold of each feature is never tried.

    Between k distinct values there are k − 1 gaps. Check where your loop ends.
    """
    return _stump(X, targets, thresholds=lambda x: _midpoints(x)[:-1])


@mistake("fit_stump")
def side_variances_added(X, targets):
    """Each side's squared errors are averaged before the two sides are added.

    A side of one row then counts as much as all the rest. Every row should count once.
    """
    return _stump(X, targets, error=np.var)


@mistake("fit_stump")
def split_by_absolute_errors(X, targets):
    """The split is chosen by absolute errors, and not by squared errors.

    A stump is always fitted by squared errors. The boosted loss enters through its targets.
    """
    return _stump(X, targets, error=lambda side: np.abs(side - side.mean()).sum())


@mistake("fit_stump")
def left_and_right_swapped(X, targets):
    """left and right have changed places.

    left is the value for the rows whose feature is <= the threshold.
    """
    feature, threshold, low, high = right.fit_stump(X, targets)
    return feature, threshold, high, low


@mistake("fit_stump")
def medians_in_leaves(X, targets):
    """Each side predicts the median of its targets.

    That suits absolute errors. A stump is always fitted by squared errors, whatever is boosted.
    """
    return _stump(X, targets, value=np.median)


@mistake("fit_stump")
def sides_from_last_split(X, targets):
    """The feature and threshold are right, but left and right come from the last split tried.

    Store all four parts at the moment when you find a better stump.
    """
    last = _stump(X, targets, order=lambda stumps: stumps[-1:])
    return *right.fit_stump(X, targets)[:2], *last[2:]


@mistake("fit_stump")
def tie_rule_broken(X, targets):
    """A tie does not go to the lowest feature and then the lowest threshold.

    Try them in that order, and replace the best so far only on an error that is strictly smaller.
    """
    return _stump(X, targets, order=reversed)
