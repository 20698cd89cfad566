import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _differences(A, B):
    return A[:, None] - B


@mistake("linear_gram")
def products_of_features(A, B):
    """This pairs the columns of A and B, and not their rows.

    AᵀB is N×N, the very size that a Gram matrix avoids. The sum must run over the features.
    """
    return A.T @ B


@mistake("linear_gram")
def cosine_similarity(A, B):
    """The rows were scaled to length 1, which gives their cosine similarity.

    That is a kernel too, but another one. The linear kernel is the plain dot product.
    """
    return A @ B.T / np.outer(np.linalg.norm(A, axis=1), np.linalg.norm(B, axis=1))


@mistake("rbf_gram")
def distance_not_squared(A, B, gamma):
    """The exponent uses the distance, and not its square.

    np.linalg.norm takes a square root. ‖a − b‖² is the plain sum of squares.
    """
    return np.exp(-gamma * np.linalg.norm(_differences(A, B), axis=2))


@mistake("rbf_gram")
def distance_squared_twice(A, B, gamma):
    """The squared distance was squared again.

    The sum of squared differences is ‖a − b‖² already.
    """
    return np.exp(-gamma * np.sum(_differences(A, B) ** 2, axis=2) ** 2)


@mistake("rbf_gram")
def gamma_taken_for_a_width(A, B, gamma):
    """A different convention: gamma is used as the width σ in exp(−‖a − b‖² / (2σ²)).

    Ours multiplies the squared distance, so a larger gamma makes the bump narrower.
    """
    return right.rbf_gram(A, B, 1 / (2 * gamma**2))


@mistake("rbf_gram")
def divided_by_gamma(A, B, gamma):
    """A different convention: the squared distance is divided by gamma, and in ours multiplied.

    Here a larger gamma makes the bump narrower.
    """
    return right.rbf_gram(A, B, 1 / gamma)


@mistake("rbf_gram")
def exponent_halved(A, B, gamma):
    """A different convention: the exponent is halved, as in a Gaussian density, and ours is not.

    gamma stands for the whole of 1 / (2σ²), so the 2 is in it already.
    """
    return right.rbf_gram(A, B, gamma / 2)


@mistake("rbf_gram")
def similarity_grows_with_distance(A, B, gamma):
    """The exponent lacks its minus sign.

    A similarity must fall with distance: from 1 for equal rows, towards 0.
    """
    return right.rbf_gram(A, B, -gamma)


@mistake("rbf_gram")
def differences_summed_then_squared(A, B, gamma):
    """The differences were summed first, and then squared.

    Differences of opposite sign then cancel, and distant rows look alike. Square each one first.
    """
    return np.exp(-gamma * _differences(A, B).sum(axis=2) ** 2)


@mistake("rbf_gram")
def squared_differences_averaged(A, B, gamma):
    """The squared differences were averaged over the features, and not summed.

    gamma is often chosen near 1/N, but that is up to the caller.
    """
    return right.rbf_gram(A, B, gamma / A.shape[1])


@mistake("rbf_gram")
def cross_term_not_doubled(A, B, gamma):
    """In expanding ‖a − b‖², the dot product was subtracted only once.

    The product (a − b)·(a − b) has two cross terms. Check that equal rows get distance 0.
    """
    return right.rbf_gram(A, B, gamma) * np.exp(-gamma * A @ B.T)


@mistake("rbf_gram")
def cross_term_added(A, B, gamma):
    """This uses ‖a + b‖², and not ‖a − b‖².

    The cross term of the expansion has a minus sign. Check that equal rows get distance 0.
    """
    return right.rbf_gram(A, -B, gamma)
