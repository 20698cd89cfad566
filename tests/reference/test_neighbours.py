import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier

from reference import neighbours

X, X_QUERY = np.split(np.random.default_rng(0).normal(size=(50, 4)), [30])
Y = np.where(np.arange(30) % 2, -1, 1)


def test_distances_and_neighbours_match_scikit_learn():
    distances, indices = KNeighborsClassifier(6).fit(X, Y).kneighbors(X_QUERY)
    D = neighbours.knn_distances(X_QUERY, X)
    assert_array_equal(neighbours.knn_neighbours(D, 6), indices)
    assert_allclose(np.take_along_axis(D, indices, axis=1), distances)


@pytest.mark.parametrize("k", [1, 3, 7])
def test_labels_match_scikit_learn_where_votes_cannot_tie(k):
    twin, subjects = KNeighborsClassifier(k).fit(X, Y), np.arange(30) % 7
    assert_array_equal(neighbours.knn_predict(X, Y, X_QUERY, k), twin.predict(X_QUERY))
    held_out = cross_val_predict(twin, X, Y, groups=subjects, cv=LeaveOneGroupOut())
    assert_array_equal(neighbours.knn_held_out_labels(X, Y, subjects, k), held_out)


def test_the_tie_rule_makes_two_neighbours_act_as_one():
    assert_array_equal(*(neighbours.knn_predict(X, Y, X_QUERY, k) for k in (1, 2)))


def test_holding_out_single_rows_finds_a_signal_in_noise():
    rng, subjects = np.random.default_rng(1), np.arange(120) // 3
    scans = rng.normal(size=(40, 200))[subjects] + rng.normal(size=(120, 200))
    y = np.where(subjects % 2, 1, -1)
    assert_array_equal(neighbours.knn_held_out_labels(scans, y, np.arange(120), 1), y)
    assert np.mean(neighbours.knn_held_out_labels(scans, y, subjects, 1) == y) < 0.7
