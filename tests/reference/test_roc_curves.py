import numpy as np
import pytest
from sklearn import metrics

from reference import roc

RNG = np.random.default_rng(0)
Y = RNG.choice([-1, 1], 60, p=[0.7, 0.3])
SCORES = RNG.normal(size=60) + 0.5 * Y


@pytest.mark.parametrize("scores", [SCORES, SCORES.round(), 0 * SCORES])
def test_curve_and_area_match_scikit_learn_with_and_without_ties(scores):
    twin = metrics.roc_curve(Y, scores, drop_intermediate=False)[:2]
    assert np.array(roc.roc_points(Y, scores)) == pytest.approx(np.array(twin))
    assert roc.roc_area(Y, scores) == pytest.approx(metrics.roc_auc_score(Y, scores))


def test_counts_and_precision_match_scikit_learn():
    predicted = np.where(SCORES > 0, 1, -1)
    tn, fp, fn, tp = metrics.confusion_matrix(Y, predicted).ravel()
    assert roc.confusion_counts(Y, predicted) == (tp, fp, fn, tn)
    precision = roc.precision_at_prevalence(tp / (tp + fn), fp / (fp + tn), np.mean(Y > 0))
    assert precision == pytest.approx(metrics.precision_score(Y, predicted))


def test_scanning_some_subjects_more_often_does_not_change_their_area():
    subjects = np.repeat(np.arange(60), 1 + np.arange(60) % 4)
    area = roc.subject_roc_area(Y[subjects], SCORES[subjects], subjects)
    assert area == pytest.approx(metrics.roc_auc_score(Y, SCORES))
    assert area != pytest.approx(metrics.roc_auc_score(Y[subjects], SCORES[subjects]))
