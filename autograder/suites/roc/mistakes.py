import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _curve(y, scores, thresholds, passes=np.greater_equal):
    return tuple(passes(scores[y == label], thresholds[:, None]).mean(axis=1) for label in (-1, 1))


def _row_by_row(y, order):
    return tuple(np.r_[0, np.cumsum(y[order] == label)] / np.sum(y == label) for label in (-1, 1))


def _trapezia(fpr, tpr):
    return np.diff(fpr) @ (tpr[:-1] + tpr[1:]) / 2


def _area_of_summaries(y, scores, subjects, summarise):
    rows = [subjects == subject for subject in np.unique(subjects)]
    labels = np.array([y[own][0] for own in rows])
    return right.roc_area(labels, np.array([summarise(scores[own]) for own in rows]))


@mistake("confusion_counts")
def false_alarms_and_misses_exchanged(y, predicted):
    """fp and fn have changed places.

    The second word names the prediction, not the truth: a false positive was predicted +1.
    """
    return right.confusion_counts(predicted, y)


@mistake("confusion_counts")
def negatives_first(y, predicted):
    """A different convention: the order is (tn, fp, fn, tp), and ours is (tp, fp, fn, tn).

    Yours is scikit-learn's. It also results from taking −1 as the positive class.
    """
    tp, fp, fn, tn = right.confusion_counts(y, predicted)
    return tn, fp, fn, tp


@mistake("confusion_counts")
def negatives_sought_as_zero(y, predicted):
    """Only the true positives are counted, as if the negative label were 0.

    Here the labels are −1 and +1.
    """
    return right.confusion_counts(y, predicted)[0], 0, 0, 0


@mistake("confusion_counts")
def labels_read_as_booleans(y, predicted):
    """Every row is counted as a true positive.

    As a boolean, −1 is True, just as +1 is. Compare the labels with ==.
    """
    return len(y), 0, 0, 0


@mistake("precision_at_prevalence")
def prevalence_ignored(tpr, fpr, prevalence):
    """This is the precision when half of the population is positive.

    Each rate applies to its own class. If negatives far outnumber positives, even a small FPR
    gives most of the alarms.
    """
    return tpr / (tpr + fpr)


@mistake("precision_at_prevalence")
def fpr_read_as_specificity(tpr, fpr, prevalence):
    """fpr is used as if it were the specificity.

    It is already the fraction of negatives that raise an alarm.
    """
    return right.precision_at_prevalence(tpr, 1 - fpr, prevalence)


@mistake("precision_at_prevalence")
def fpr_applied_to_everyone(tpr, fpr, prevalence):
    """The false alarms are counted over the whole population.

    Only a negative can raise a false alarm.
    """
    return tpr * prevalence / (tpr * prevalence + fpr)


@mistake("precision_at_prevalence")
def true_alarms_among_everyone(tpr, fpr, prevalence):
    """This is the fraction of the whole population that raises a true alarm.

    Precision is a fraction of those who raise an alarm, true or false.
    """
    return tpr * prevalence


@mistake("roc_points")
def origin_missing(y, scores):
    """The curve does not start at (0, 0).

    At the highest score, some row is already predicted +1. Begin with a threshold above it.
    """
    return _curve(y, scores, np.unique(scores)[::-1])


@mistake("roc_points")
def tied_rows_stepped_singly(y, scores):
    """There is a point for every row, so tied rows cross the threshold one at a time.

    No threshold can separate equal scores. Your curve, and its area, would change with the order
    of the rows.
    """
    return _row_by_row(y, np.argsort(-scores, kind="stable"))


@mistake("roc_points")
def ties_mishandled(y, scores):
    """It is right when all scores differ, but not when some are tied.

    No threshold can separate equal scores. Tied rows cross it together, in one straight step of the
    curve, whatever order a sort puts them in.
    """
    return _row_by_row(y, np.argsort(scores, kind="stable")[::-1])


@mistake("roc_points")
def close_scores_merged(y, scores):
    """It is right when the scores are well apart, but not when they are very close.

    Only equal scores are tied. A sure model packs its probabilities near 0 and 1, and their order
    still counts. Compare them as they are, with no rounding, tolerance or grid of thresholds.
    """
    return right.roc_points(y, np.round(scores, 9))


@mistake("roc_points")
def tied_thresholds_repeated(y, scores):
    """Every row's score is used as a threshold, so tied scores give the same point again.

    Use each distinct score once.
    """
    return _curve(y, scores, np.r_[np.inf, np.sort(scores)[::-1]])


@mistake("roc_points")
def threshold_not_included(y, scores):
    """A row whose score equals the threshold is predicted −1, so the curve never reaches (1, 1).

    A row is +1 when its score is t or more. Check > against >=.
    """
    return _curve(y, scores, np.r_[np.inf, np.unique(scores)[::-1]], np.greater)


@mistake("roc_points")
def lowest_scores_first(y, scores):
    """The rows with the lowest scores are the first to be predicted +1.

    np.argsort and np.unique sort upwards. The threshold starts at the top, and falls.
    """
    return right.roc_points(y, -scores)


@mistake("roc_points")
def rates_over_all_rows(y, scores):
    """The counts are divided by the number of all rows.

    Each rate is a fraction of its own class, so that both end at 1.
    """
    fpr, tpr = right.roc_points(y, scores)
    return fpr * np.mean(y == -1), tpr * np.mean(y == 1)


@mistake("roc_points")
def specificity_for_fpr(y, scores):
    """The first array is the specificity, and not the FPR.

    The FPR counts the negatives that are predicted +1, so it starts at 0.
    """
    fpr, tpr = right.roc_points(y, scores)
    return 1 - fpr, tpr


@mistake("roc_area")
def ties_count_as_losses(y, scores):
    """A tie between a positive and a negative row counts as 0, and not as one half.

    Scores that are all equal should earn 0.5, which is chance. On the curve a tie is a slope, and
    a rectangle under it misses a triangle.
    """
    return np.mean(scores[y == 1, None] > scores[y == -1])


@mistake("roc_area")
def ties_count_as_wins(y, scores):
    """A tie between a positive and a negative row counts as 1, and not as one half.

    Scores that are all equal would then be perfect. On the curve a tie is a slope, and a rectangle
    over it adds a triangle.
    """
    return np.mean(scores[y == 1, None] >= scores[y == -1])


@mistake("roc_area")
def ties_broken_by_row_order(y, scores):
    """Tied scores are ranked by the order of their rows.

    Shuffle the rows, and your area changes. A tie counts as one half, whichever row comes first.
    """
    return _trapezia(*_row_by_row(y, np.argsort(scores, kind="stable")[::-1]))


@mistake("roc_area")
def area_above_the_curve(y, scores):
    """This is 1 minus the AUC: the area above the curve.

    Check that FPR is the horizontal axis, and that positives are meant to score higher.
    """
    return 1 - right.roc_area(y, scores)


@mistake("roc_area")
def area_never_below_one_half(y, scores):
    """An AUC below 0.5 is turned into 1 minus itself.

    That picks the sign of the scores by looking at the test labels, so pure noise beats chance.
    """
    area = right.roc_area(y, scores)
    return max(area, 1 - area)


@mistake("roc_area")
def area_of_hard_labels(y, scores):
    """The scores are cut at 0 first, so this is the balanced accuracy at one threshold.

    The AUC judges the ranking, at every threshold. Use the scores as they are.
    """
    return right.roc_area(y, 1.0 * (scores > 0))


@mistake("roc_area")
def heights_averaged(y, scores):
    """This is the mean TPR of the points.

    The points are not evenly spaced along the FPR axis. Each height needs its own width.
    """
    return right.roc_points(y, scores)[1].mean()


@mistake("subject_roc_area")
def every_scan_counts(y, scores, subjects):
    """This is the AUC over rows: the subjects play no part.

    Whoever was scanned most often then has the most say. Reduce each subject to one score first.
    """
    return right.roc_area(y, scores)


@mistake("subject_roc_area")
def subject_means_repeated(y, scores, subjects):
    """Each row gets its subject's mean score, but a subject still counts once for each row.

    Keep one score and one label for each subject.
    """
    return right.roc_area(y, np.array([scores[subjects == own].mean() for own in subjects]))


@mistake("subject_roc_area")
def subject_scores_summed(y, scores, subjects):
    """Each subject's scores are summed, and not averaged.

    A sum grows with the number of scans, which says nothing about the person.
    """
    return _area_of_summaries(y, scores, subjects, np.sum)


@mistake("subject_roc_area")
def subject_median(y, scores, subjects):
    """A different convention: each subject gets their median score, and ours their mean.

    A median suits scans with outliers, but choose the summary before you see the test scores.
    """
    return _area_of_summaries(y, scores, subjects, np.median)


@mistake("subject_roc_area")
def one_scan_per_subject(y, scores, subjects):
    """Only each subject's first row is used.

    The other scans are evidence too: their mean is less noisy than any one of them.
    """
    return _area_of_summaries(y, scores, subjects, lambda own: own[0])


@mistake("subject_roc_area")
def labels_out_of_step(y, scores, subjects):
    """The subjects' scores and their labels are in different orders.

    np.unique sorts the subjects by number, and the rows are not sorted. Build both arrays in the
    same loop.
    """
    numbers, first_rows = np.unique(subjects, return_index=True)
    means = np.array([scores[subjects == number].mean() for number in numbers])
    return right.roc_area(y[np.sort(first_rows)], means)
