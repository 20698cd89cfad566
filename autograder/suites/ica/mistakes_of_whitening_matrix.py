import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _rescaled(X, k, sd_from):
    """The principal axes, each divided by `sd_from` its variance."""
    mean, K = right.whitening_matrix(X, k)
    sd = 1 / np.linalg.norm(K, axis=0)
    return mean, K * sd / sd_from(sd**2)


@mistake("whitening_matrix")
def only_decorrelated(X, k):
    """The components are uncorrelated, but they keep their variances.

    That is PCA. Only when every variance is 1 does a rotation leave the columns uncorrelated.
    """
    return _rescaled(X, k, np.ones_like)


@mistake("whitening_matrix")
def divided_by_variances(X, k):
    """Each component was divided by its variance, and not by its SD.

    Dividing a column by c divides its variance by c².
    """
    return _rescaled(X, k, lambda variances: variances)


@mistake("whitening_matrix")
def multiplied_by_sds(X, k):
    """Each component was multiplied by its SD, and not divided by it.

    That stretches the long directions further. Whitening shrinks them.
    """
    return _rescaled(X, k, lambda variances: variances**-0.5)


@mistake("whitening_matrix")
def columns_of_length_one(X, k):
    """The columns of Z get length 1, and so variance 1/M.

    A singular value is the length of a column of scores, which is not its SD.
    """
    return _rescaled(X, k, lambda variances: np.sqrt(len(X) * variances))


@mistake("whitening_matrix")
def whitened_by_sample_variance(X, k):
    """A different convention: these variances divide by M − 1, and ours by M.

    np.cov divides by M − 1 unless it is told otherwise. FastICA assumes a mean square of 1.
    """
    return _rescaled(X, k, lambda variances: np.sqrt(variances * len(X) / (len(X) - 1)))


@mistake("whitening_matrix")
def epsilon_added_to_variances(X, k):
    """A fixed number was added to every variance.

    For data in small units it is not small, and Z is not white. The first k variances are never 0.
    """
    return _rescaled(X, k, lambda variances: np.sqrt(variances + 1e-8))


@mistake("whitening_matrix")
def whitened_without_centring(X, k):
    """The rows were not centred before K was found.

    A covariance is about the mean. Without centring, the offset passes for the largest component.
    """
    _, s, Vt = np.linalg.svd(X, full_matrices=False)
    return X.mean(axis=0), Vt[:k].T * np.sqrt(len(X)) / s[:k]


@mistake("whitening_matrix")
def weakest_components_whitened(X, k):
    """The k components of least variance were kept.

    Those are mostly noise. np.linalg.eigh sorts upwards, so the ones that you want come last.
    """
    variances, W = np.linalg.eigh(np.cov(X.T, ddof=0))
    return X.mean(axis=0), W[:, :k] / np.sqrt(variances[:k])
