import numpy as np
import pytest
from sklearn.ensemble import GradientBoostingClassifier, GradientBoostingRegressor

from reference import boosting

RNG = np.random.default_rng(0)
# scikit-learn works in single precision.
X, X_NEW = RNG.normal(size=(2, 60, 4)).astype(np.float32).astype(float)
Y = np.sin(2 * X[:, 0]) + X[:, 1] + RNG.normal(0, 0.3, 60)
LABELS = np.where(Y > 0.5, 1, -1)
LOSSES = {
    "squared": (Y, lambda f: (Y - f) ** 2 / 2),
    "absolute": (Y, lambda f: np.abs(Y - f)),
    "logistic": (LABELS, lambda f: np.log1p(np.exp(-LABELS * f))),
}


def test_every_round_matches_scikit_learn():
    assert not boosting.rounding_could_decide(X, Y, "squared", 12, 0.3)
    twin = GradientBoostingRegressor(n_estimators=12, learning_rate=0.3, max_depth=1).fit(X, Y)
    staged = boosting.staged_scores(*boosting.boost_stumps(X, Y, "squared", 12, 0.3), 0.3, X_NEW)
    np.testing.assert_allclose(staged[1:], list(twin.staged_predict(X_NEW)))


def test_the_logistic_start_and_first_split_match_scikit_learn():
    """Later rounds differ, since scikit-learn re-tunes each leaf."""
    twin = GradientBoostingClassifier(n_estimators=1, learning_rate=1e-12, max_depth=1)
    root = twin.fit(X, LABELS).estimators_[0, 0].tree_
    start, [stump] = boosting.boost_stumps(X, LABELS, "logistic", 1, 0.3)
    assert start == pytest.approx(twin.decision_function(X)[0])
    assert stump[:2] == pytest.approx((root.feature[0], root.threshold[0]))


@pytest.mark.parametrize("loss", LOSSES)
def test_residuals_are_minus_the_slope(loss):
    (y, of), scores = LOSSES[loss], X[:, 2]
    slopes = (of(scores + 1e-6) - of(scores - 1e-6)) / 2e-6
    np.testing.assert_allclose(boosting.pseudo_residuals(y, scores, loss), -slopes, atol=1e-7)


@pytest.mark.parametrize("loss", LOSSES)
def test_no_constant_beats_the_best(loss):
    y, of = LOSSES[loss]
    least = min(of(score).sum() for score in np.linspace(-2, 2, 401))
    assert of(boosting.best_constant(y, loss)).sum() <= least + 1e-12


def test_a_copied_feature_is_a_tie():
    assert boosting.rounding_could_decide(np.hstack([X, X]), Y, "squared", 1, 0.3)
