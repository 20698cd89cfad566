import numpy as np
import pytest
from sklearn import metrics
from sklearn.linear_model import RidgeClassifier

from reference import hyperplanes


@pytest.fixture
def fitted():
    rng = np.random.default_rng(0)
    X = rng.normal(1, 1, (40, 3))
    y = np.where(X[:, 0] + rng.normal(size=40) > 1.6, 1, -1)
    model = RidgeClassifier().fit(X, y)
    return model, (model.intercept_.item(), model.coef_.ravel()), X, y


def test_scores_and_labels_match_scikit_learn(fitted):
    model, plane, X, _ = fitted
    assert hyperplanes.linear_scores(*plane, X) == pytest.approx(model.decision_function(X))
    assert hyperplanes.linear_labels(*plane, X).tolist() == model.predict(X).tolist()


def test_accuracies_match_scikit_learn(fitted):
    model, _, X, y = fitted
    labels = y, model.predict(X)
    assert hyperplanes.label_accuracy(*labels) == pytest.approx(metrics.accuracy_score(*labels))
    balanced = metrics.balanced_accuracy_score(*labels)
    assert hyperplanes.balanced_label_accuracy(*labels) == pytest.approx(balanced)


def test_nearest_points_lie_on_the_boundary_and_along_its_normal(fitted):
    model, (w0, w), X, _ = fitted
    points = hyperplanes.nearest_boundary_points(w0, w, X)
    assert model.decision_function(points) == pytest.approx(0, abs=1e-12)
    distances = hyperplanes.hyperplane_distances(7 * w0, 7 * w, X)
    assert X - points == pytest.approx(np.outer(distances, w / np.linalg.norm(w)))
