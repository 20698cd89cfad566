import numpy as np
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from reference import discriminant


def clouds(rows, columns):
    rng = np.random.default_rng(0)
    y = np.where(np.arange(rows) % 3, -1, 1)
    return rng.normal(size=(rows, columns)) + rng.normal(2, 1, (rows, 1)) + 0.5 * y[:, None], y


def test_plain_lda_matches_scikit_learn():
    X, y = clouds(30, 4)
    model = LinearDiscriminantAnalysis(solver="lsqr").fit(X, y)
    # This solver divides the scatter by M, and ours by M − 2.
    assert discriminant.pooled_covariance(X, y) * 28 / 30 == pytest.approx(model.covariance_)
    w, theirs = discriminant.lda_direction(X, y, 0.0), model.coef_[0]
    assert w / np.linalg.norm(w) == pytest.approx(theirs / np.linalg.norm(theirs))
    prior = np.log(10 / 20)
    evidence = (model.decision_function(X) - prior) * 28 / 30
    assert discriminant.lda_log_odds(X, y, X, 0.0) == pytest.approx(evidence + prior)


def test_no_direction_has_a_higher_ratio_when_features_outnumber_rows():
    X, y = clouds(9, 20)
    w = discriminant.lda_direction(X, y, 0.3)
    others = w + 1e-3 * np.random.default_rng(1).normal(size=(50, 20))
    best = discriminant.fisher_ratio(w, X, y, 0.3)
    assert all(discriminant.fisher_ratio(other, X, y, 0.3) < best for other in others)


@pytest.mark.parametrize("length", [1.0, -7.0])
def test_the_classes_are_equally_probable_at_the_threshold(length):
    X, y = clouds(9, 20)
    w = length * discriminant.lda_direction(X, y, 0.3)
    row = discriminant.lda_threshold(w, X, y, 0.3) * w / (w @ w)
    assert discriminant.lda_log_odds(X, y, row[None], 0.3) == pytest.approx(0, abs=1e-9)


def test_the_pooled_covariance_has_rank_m_minus_two():
    assert np.linalg.matrix_rank(discriminant.pooled_covariance(*clouds(40, 100))) == 38
