import itertools

import numpy as np
from numpy.testing import assert_allclose
from sklearn.linear_model import Ridge, SGDRegressor

from reference import minibatches, ridge

RNG = np.random.default_rng(0)
X, Y, W = RNG.normal(size=(9, 3)), RNG.normal(size=9), RNG.normal(size=3)


def test_an_epoch_of_single_rows_agrees_with_scikit_learn():
    order = np.random.default_rng(1).permutation(9)
    twin = SGDRegressor(
        alpha=3.0 / 9, learning_rate="constant", eta0=0.05, fit_intercept=False, shuffle=False
    )
    twin.partial_fit(X[order], Y[order])
    assert_allclose(minibatches.sgd_epoch(np.zeros(3), X, Y, order, 1, 0.05, 3.0), twin.coef_)


def test_the_mean_over_all_batches_is_the_full_gradient():
    batches = np.array(list(itertools.combinations(range(9), 2)))
    gradients = [minibatches.minibatch_gradient(W, X, Y, batch, 3.0) for batch in batches]
    assert_allclose(np.mean(gradients, axis=0), ridge.ridge_gradient(W, X, Y, 3.0))


def test_a_falling_step_size_reaches_scikit_learns_ridge():
    rng = np.random.default_rng(2)
    orders = np.array([rng.permutation(9) for _ in range(200)])
    alphas = minibatches.step_decay_schedule(0.2, 0.5, 25, 200)
    w, _ = minibatches.train_by_sgd(W, X, Y, orders, 3, alphas, 3.0)
    assert_allclose(w, Ridge(alpha=3.0, fit_intercept=False).fit(X, Y).coef_, atol=2e-3)
