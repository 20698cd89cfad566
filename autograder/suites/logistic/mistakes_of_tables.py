import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _table(p, y, n_bins, bins):
    members = [bins == number for number in range(n_bins)]
    counts = np.sum(members, axis=1)
    return counts, np.dot(members, p) / counts, np.dot(members, 1.0 * (y == 1)) / counts


@mistake("calibration_table")
def certain_rows_dropped(p, y, n_bins):
    """Rows with p = 1 fall in no bin.

    Every bin leaves out its upper edge, except the last. A sure model gives many such rows.
    """
    return _table(p, y, n_bins, np.floor(p * n_bins))


@mistake("calibration_table")
def edges_go_down(p, y, n_bins):
    """A different convention: a p on an edge goes to the bin below it, and ours to the bin above.

    Check < against <=, and the `right` or `side` argument of whatever finds the bin.
    """
    return _table(p, y, n_bins, np.maximum(np.ceil(p * n_bins) - 1, 0))


@mistake("calibration_table")
def edges_counted_twice(p, y, n_bins):
    """A p on an edge is counted in both of its bins.

    The counts must add up to M. Only the last bin includes its upper edge.
    """
    inner = p[(p * n_bins % 1 == 0) & (p > 0) & (p < 1)]
    rows = np.r_[np.arange(len(p)), np.flatnonzero(np.isin(p, inner))]
    bins = np.r_[np.minimum(np.floor(p * n_bins), n_bins - 1), inner * n_bins - 1]
    return _table(p[rows], y[rows], n_bins, bins)


@mistake("calibration_table")
def bins_span_the_data(p, y, n_bins):
    """The bins run from the smallest p to the largest, and not from 0 to 1.

    np.histogram does that unless it is given a range. Fixed bins let two models be compared.
    """
    return _table(p, y, n_bins, np.minimum((p - p.min()) * n_bins // np.ptp(p), n_bins - 1))


@mistake("calibration_table")
def labels_averaged(p, y, n_bins):
    """observed is the mean of the labels, which runs from −1 to 1.

    That would be the fraction of positives for labels 0 and 1. Count the labels that are +1.
    """
    counts, predicted, observed = right.calibration_table(p, y, n_bins)
    return counts, predicted, 2 * observed - 1


@mistake("calibration_table")
def accuracy_for_frequency(p, y, n_bins):
    """observed is how often the rows are labelled rightly, and not how often they are +1.

    p is the probability of +1, so that is the event to count, in the low bins too.
    """
    return right.calibration_table(p, np.where(p >= 0.5, y, -y), n_bins)


@mistake("calibration_table")
def bin_centres_for_means(p, y, n_bins):
    """predicted is the centre of each bin, and not the mean p of its rows.

    Rows often crowd at one end of a bin, and a well calibrated model would then look wrong.
    """
    counts, _, observed = right.calibration_table(p, y, n_bins)
    return counts, (np.arange(n_bins) + 0.5) / n_bins, observed


@mistake("calibration_table")
def empty_bins_not_nan(p, y, n_bins):
    """Empty bins do not each get a count of 0 and two NaNs.

    Every bin keeps its place. A 0 in observed would claim that no row there is +1, when there is
    simply no evidence.
    """
    return tuple(np.nan_to_num(column) for column in right.calibration_table(p, y, n_bins))
