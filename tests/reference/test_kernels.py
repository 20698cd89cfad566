import numpy as np
from numpy.testing import assert_allclose
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import Ridge
from sklearn.metrics.pairwise import linear_kernel, rbf_kernel
from sklearn.preprocessing import KernelCenterer

from reference import kernels

X, X_TEST = np.split(np.random.default_rng(0).normal(1, 1, (14, 40)), [9])
Y = np.where(np.arange(9) % 3, -1, 1)
K_TRAIN, K_TEST = rbf_kernel(X, X, gamma=0.02), rbf_kernel(X_TEST, X, gamma=0.02)


def test_gram_matrices_match_scikit_learn():
    assert_allclose(kernels.linear_gram(X_TEST, X), linear_kernel(X_TEST, X))
    assert_allclose(kernels.rbf_gram(X_TEST, X, 0.02), K_TEST)


def test_dual_coefficients_match_kernel_ridge():
    twin = KernelRidge(alpha=0.3, kernel="precomputed").fit(K_TRAIN, Y)
    assert_allclose(kernels.dual_coefficients(K_TRAIN, Y, 0.3), twin.dual_coef_)


def test_the_dual_gives_the_primal_weights():
    primal = Ridge(alpha=3, fit_intercept=False).fit(X, Y).coef_
    assert_allclose(kernels.wide_ridge_weights(X, Y, 3.0), primal)
    assert_allclose(X.T @ kernels.dual_coefficients(X @ X.T, Y, 3.0), primal)


def test_centring_matches_scikit_learn():
    twin = KernelCenterer().fit(K_TRAIN)
    for ours, K in zip(kernels.centre_grams(K_TRAIN, K_TEST), (K_TRAIN, K_TEST)):
        assert_allclose(ours, twin.transform(K))


def test_linear_scores_are_those_of_ridge_with_an_intercept():
    scores = kernels.kernel_ridge_scores(X @ X.T, X_TEST @ X.T, Y, 3.0)
    assert_allclose(scores, Ridge(alpha=3).fit(X, Y).predict(X_TEST))
