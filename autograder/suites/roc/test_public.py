import numpy as np

from mlex.author import checks

from ..label_cases import shuffled_labels, true_and_predicted

CURVE = ("roc_points", "roc_area")


@checks("confusion_counts")
def test_counts_by_hand(lab):
    """Six rows, small enough to do by hand."""
    y, predicted = np.array([1, 1, 1, -1, 1, -1]), np.array([1, -1, 1, 1, 1, 1])
    lab.compare(y, predicted, expected=(3, 2, 1, 0))


@checks("confusion_counts")
def test_counts_random(lab):
    """All four outcomes, with labels as integers and as floats, and then with one label only."""
    for dtype in (int, int, float):
        lab.compare(*true_and_predicted(lab, dtype))
    lab.compare(np.full(3, -1), np.full(3, -1))


@checks("precision_at_prevalence")
def test_precision_by_hand(lab):
    """Of 100 people, 20 are positive. 15 of them raise an alarm, and so do 10 of the others."""
    lab.compare(0.75, 0.125, 0.2, expected=0.6)


@checks("precision_at_prevalence")
def test_precision_random(lab):
    """Rare and common conditions, no false alarms, and no true ones."""
    for highest in (0.002, 0.3, 0.95):
        tpr, fpr, prevalence = lab.rng.uniform([0.6, 0.02, 0.7 * highest], [0.95, 0.3, highest])
        lab.compare(float(tpr), float(fpr), float(prevalence))
    lab.compare(0.4, 0.0, 0.1)
    lab.compare(0.0, 0.3, 0.1, scale=1.0)


@checks(*CURVE, only_failure="ties_mishandled")
def test_curve_by_hand(lab):
    """Five rows with one tie, small enough to do by hand."""
    expected = {
        "roc_points": (np.array([0, 0, 1, 2, 3]) / 3, np.array([0, 1, 1, 2, 2]) / 2),
        "roc_area": 0.75,
    }[lab.function]
    lab.compare(np.array([-1, 1, -1, 1, -1]), np.array([3.0, 4, 1, 2, 2]), expected=expected)


@checks(*CURVE)
def test_curve_random(lab):
    """Distinct scores: informative, worse than chance, and far from 0."""
    for negatives, positives, gap, centre in [(9, 4, 0.5, 0), (7, 11, -0.6, 0), (8, 5, 0.4, -50)]:
        y = shuffled_labels(lab, negatives, positives)
        lab.compare(y, lab.rng.normal(centre + gap * y), scale=1.0)


@checks(*CURVE, only_failure="close_scores_merged")
def test_curve_close_scores(lab):
    """Scores that differ, but barely: probabilities very near 0, and very near 1."""
    y = shuffled_labels(lab, 8, 5)
    steps = 1 + np.argsort(np.argsort(lab.rng.normal(0.6 * y)))
    lab.compare(y, 1e-13 * steps, scale=1.0)
    lab.compare(y, 1 - 1e-10 * steps, scale=1.0)


@checks(*CURVE, only_failure="ties_mishandled")
def test_curve_ties(lab):
    """Integer ratings with many ties, in two orders, and scores that are all equal."""
    y = shuffled_labels(lab, 13, 8)
    ratings, order = lab.rng.integers(0, 5, 21) + (y > 0), lab.rng.permutation(21)
    lab.compare(y, ratings)
    lab.compare(y[order], ratings[order])
    lab.compare(np.array([1, 1, -1]), np.full(3, 0.3))


@checks("subject_roc_area")
def test_subjects_by_hand(lab):
    """Four subjects, two of them tied, small enough to do by hand."""
    y, subjects = np.array([1, -1, 1, -1, 1, -1]), np.array([8, 2, 8, 5, 4, 2])
    lab.compare(y, np.array([9, 5, 1, 2, 6, 5]), subjects, expected=0.875)


@checks("subject_roc_area")
def test_subjects_random(lab):
    """Shuffled rows of subjects with one to six scans each, whose numbers may be negative."""
    for negatives, positives, lowest in [(7, 11, 100), (13, 9, 0), (12, 17, -45)]:
        labels = shuffled_labels(lab, negatives, positives)
        count = len(labels)
        who = lab.rng.permutation(np.repeat(np.arange(count), lab.rng.integers(1, 7, count)))
        scores = 0.4 * labels[who] + lab.rng.normal(0.5, 1.5, len(who))
        lab.compare(labels[who], scores, lowest + lab.rng.permutation(90)[who], scale=1.0)


@checks("subject_roc_area")
def test_subjects_ratings(lab):
    """Integer ratings, whose means are not whole numbers."""
    labels = shuffled_labels(lab, 7, 6)
    # A positive's mean ends in a half and a negative's in a third, so rounding settles no tie.
    who = lab.rng.permutation(np.repeat(np.arange(13), np.where(labels > 0, 2, 3)))
    ratings = lab.rng.integers(1, 5, 13)[who]
    ratings[np.unique(who, return_index=True)[1]] += 1
    lab.compare(labels[who], ratings, who, scale=1.0)
