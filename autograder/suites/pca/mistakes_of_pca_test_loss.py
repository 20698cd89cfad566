import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _residual(X, mean, W):
    return (X - mean) - (X - mean) @ W @ W.T


def _test_residual(X_train, X_test, k):
    return _residual(X_test, *right.principal_axes(X_train, k)[:2])


def _loss(residual):
    return np.sum(residual**2) / len(residual)


@mistake("pca_test_loss")
def axes_from_test_rows(X_train, X_test, k):
    """Leak: the components were learned from the test rows.

    PCA uses no labels, but it is still fitted, and it flatters the rows that it was fitted on.
    """
    return right.pca_test_loss(X_test, X_test, k)


@mistake("pca_test_loss")
def axes_from_all_rows(X_train, X_test, k):
    """Leak: the components were learned from the training and test rows together.

    With many features, the axes bend towards every row that they have seen.
    """
    return right.pca_test_loss(np.vstack([X_train, X_test]), X_test, k)


@mistake("pca_test_loss")
def mean_from_test_rows(X_train, X_test, k):
    """Leak: the test rows were centred on their own mean.

    That hides any shift between the two sets. The mean is learned from training rows, as W is.
    """
    return _loss(_residual(X_test, X_test.mean(axis=0), right.principal_axes(X_train, k)[1]))


@mistake("pca_test_loss")
def loss_of_training_rows(X_train, X_test, k):
    """This is the loss on the training rows.

    It reaches zero by k = M − 1, even for pure noise. Rebuild the test rows.
    """
    return right.pca_test_loss(X_train, X_train, k)


@mistake("pca_test_loss")
def averaged_over_features_too(X_train, X_test, k):
    """A different convention: this averages over all entries, and ours over rows.

    A squared distance is a sum over the N features, so yours is N times too small.
    """
    return np.mean(_test_residual(X_train, X_test, k) ** 2)


@mistake("pca_test_loss")
def distances_not_squared(X_train, X_test, k):
    """The distances were averaged without being squared.

    np.linalg.norm takes a square root. PCA minimises the squares.
    """
    return np.linalg.norm(_test_residual(X_train, X_test, k), axis=1).mean()
