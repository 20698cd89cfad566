import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.cluster import KMeans
from sklearn.cross_decomposition import CCA, PLSRegression
from sklearn.decomposition import PCA, FastICA
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict

from reference import cca, encoding, ica, kmeans, pca, pls
from solutions.multivariate.ica import fastica

TALL_AND_WIDE = pytest.mark.parametrize("shape", [(30, 5), (12, 40)])


def study(rows, columns, outcomes=3):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(rows, columns)) @ rng.normal(size=(columns, columns)) + 3
    return X, X[:, :outcomes] + rng.normal(5, 2, (rows, outcomes))


def assert_same_up_to_sign(ours, theirs, atol=1e-6):
    assert_allclose(ours * np.sign(np.sum(ours * theirs, axis=0)), theirs, atol=atol)


@TALL_AND_WIDE
def test_pca_matches_scikit_learn(shape):
    X, _ = study(*shape)
    train, test = X[:-3], X[-3:]
    twin = PCA(3, svd_solver="full").fit(train)
    _, W, variances = pca.principal_axes(train, 3)
    assert_same_up_to_sign(W, twin.components_.T)
    assert_allclose(variances, twin.explained_variance_ * (1 - 1 / len(train)))
    assert_allclose(pca.explained_shares(train, 3), twin.explained_variance_ratio_)
    lost = test - twin.inverse_transform(twin.transform(test))
    assert_allclose(pca.pca_test_loss(train, test, 3), np.sum(lost**2) / 3)
    every = PCA().fit(train).explained_variance_
    assert pca.components_needed(every, 0.9) == PCA(0.9).fit(train).n_components_


def test_unseen_rows_cannot_choose_the_number_of_components():
    train, test = np.random.default_rng(0).normal(size=(2, 12, 40))
    assert np.all(np.diff([pca.pca_test_loss(train, test, k) for k in range(1, 12)]) < 0)
    assert_allclose(pca.pca_test_loss(train, train, 11), 0, atol=1e-9)


@pytest.mark.parametrize("steps", [1, 2, 50])
def test_lloyd_matches_scikit_learn(steps):
    X, _ = study(80, 3)
    twin = KMeans(4, init=X[:4], n_init=1, max_iter=steps, tol=0).fit(X)
    centres, labels = kmeans.lloyd(X, X[:4], steps)
    assert_allclose(centres, twin.cluster_centers_)
    assert_array_equal(labels, twin.labels_)
    assert_allclose(kmeans.kmeans_inertia(X, labels, centres), twin.inertia_)


@pytest.mark.filterwarnings("ignore:FastICA did not converge")
def test_fastica_matches_scikit_learn():
    rng = np.random.default_rng(0)
    S = np.column_stack([rng.uniform(size=2000), rng.laplace(size=(2000, 2))])
    X = S @ rng.normal(size=(3, 6))
    mean, K = ica.whitening_matrix(X, 3)
    Z, start = (X - mean) @ K, ica.nearest_orthogonal(rng.normal(size=(3, 3)))
    assert_allclose(np.cov(Z.T, ddof=0), np.eye(3), atol=1e-9)

    def twin(steps):
        return FastICA(whiten=False, w_init=start.T, max_iter=steps, tol=1e-12).fit(Z).components_.T

    assert_same_up_to_sign(ica.fastica_step(Z, start), twin(1))
    W = fastica(Z, start)
    assert_same_up_to_sign(W, twin(200), atol=1e-4)
    assert np.abs(np.corrcoef(S.T, (Z @ W).T)[:3, 3:]).max(axis=1).min() > 0.99


def test_the_contrast_of_a_gaussian_is_zero():
    nodes, weights = np.polynomial.hermite_e.hermegauss(80)
    assert round(np.average(np.log(np.cosh(nodes)), weights=weights), 4) == 0.3746


@TALL_AND_WIDE
def test_pls_matches_scikit_learn(shape):
    X, Y = study(*shape)
    twin = PLSRegression(3, scale=False, tol=1e-24, max_iter=5000).fit(X, Y)
    W, T = pls.pls_components(X, Y, 3)
    assert_same_up_to_sign(np.vstack([W, T]), np.vstack([twin.x_weights_, twin.x_scores_]))
    b0, B = pls.pls_regression(X, Y, 3)
    assert_allclose(b0 + (X + 1) @ B, twin.predict(X + 1), atol=1e-6)
    subjects = np.arange(len(X)) % 5
    held_out = cross_val_predict(twin, X, Y, groups=subjects, cv=LeaveOneGroupOut())
    assert_allclose(pls.pls_subject_errors(X, Y, subjects, 3)[-1], np.mean((Y - held_out) ** 2))


def test_cca_matches_scikit_learn():
    X, Y = study(40, 5)
    U, V = CCA(2, tol=1e-20, max_iter=5000).fit_transform(X, Y)
    A, B = cca.canonical_directions(X, Y, 2, 0.0)
    assert_same_up_to_sign((X - X.mean(axis=0)) @ A, U / U.std(axis=0))
    assert_allclose(cca.paired_correlations(X @ A, Y @ B), cca.paired_correlations(U, V))


def test_a_large_penalty_turns_cca_into_pls():
    X, Y = study(12, 40)
    a = cca.canonical_directions(X, Y, 1, 1e12)[0][:, 0]
    assert_same_up_to_sign(a / np.linalg.norm(a), pls.covariance_direction(X, Y))


def test_noise_gives_perfect_pairs():
    X, Y = np.split(np.random.default_rng(1).normal(size=(60, 70)), [45], axis=1)
    A, B = cca.canonical_directions(X, Y, 25, 0.0)
    perfect = np.sum(cca.paired_correlations(X @ A, Y @ B) > 1 - 1e-9)
    assert perfect == cca.perfect_pairs(60, 45, 25) == 11


@TALL_AND_WIDE
def test_the_encoder_matches_scikit_learn(shape):
    X, Y = study(*shape)
    lams, runs = np.array([0.3, 30.0, 3.0]), np.arange(len(X)) % 5
    twin = Ridge(lams).fit(X, Y)
    w0, W = encoding.fit_encoder(X, Y, lams)
    assert_allclose(w0, twin.intercept_)
    assert_allclose(W, twin.coef_.T, atol=1e-9)
    held_out = cross_val_predict(Ridge(30.0), X, Y, groups=runs, cv=LeaveOneGroupOut())
    errors, _ = encoding.tune_channels(X, Y, runs, lams)
    assert_allclose(errors[1], np.mean((Y - held_out) ** 2, axis=0))
    r2 = r2_score(Y, held_out, multioutput="raw_values")
    assert_allclose(encoding.channel_r2(Y, held_out), r2)


def test_decoding_is_weighted_ridge():
    X, Y = study(30, 5)
    w0, W = encoding.fit_encoder(X, Y, np.ones(3))
    noise_var = np.array([0.5, 2.0, 7.0])
    twin = Ridge(3.0, fit_intercept=False).fit(W.T, (Y - w0).T, sample_weight=1 / noise_var)
    assert_allclose(encoding.decode_features(Y, w0, W, noise_var, 3.0), twin.coef_, atol=1e-9)
