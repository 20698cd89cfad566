from itertools import product

import numpy as np
import pytest
from sklearn.neural_network import MLPRegressor

from reference import network


def params_of(twin):
    (W1, w2), (b1, b2) = twin.coefs_, twin.intercepts_
    return W1.copy(), b1.copy(), w2[:, 0].copy(), b2.item()


def test_descent_matches_scikit_learn():
    rng = np.random.default_rng(0)
    X, y, lam = rng.normal(size=(9, 12)), rng.normal(size=9), 0.7
    twin = MLPRegressor(
        hidden_layer_sizes=(4,),
        solver="sgd",
        alpha=lam,
        learning_rate_init=0.05,
        momentum=0,
        random_state=0,
    )
    start, masks = params_of(twin.partial_fit(X, y)), np.ones((5, 9, 4), bool)
    for _ in masks:
        twin.partial_fit(X, y)
    assert network.network_loss(start, X, y, lam, masks[0], 0) == pytest.approx(twin.loss_curve_[1])
    trained = network.train_network(start, X, y, lam, masks, 0, 0.05)
    for part, expected in zip(trained, params_of(twin)):
        np.testing.assert_allclose(part, expected)
    np.testing.assert_allclose(network.network_predict(trained, X), twin.predict(X))


def test_prediction_is_the_average_over_all_masks():
    rng = np.random.default_rng(1)
    params = rng.normal(size=(2, 3)), np.ones(3), rng.normal(size=3), 0.4
    X, average = rng.normal(size=(5, 2)), 0
    for keep in map(np.array, product([False, True], repeat=3)):
        chance = np.where(keep, 0.7, 0.3).prod()
        average += chance * network.network_forward(params, X, keep, 0.3)[1]
    np.testing.assert_allclose(average, network.network_predict(params, X))
