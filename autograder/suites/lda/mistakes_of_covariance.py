import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _class_covariances(X, y, ddof=1):
    return [np.cov(X[y == label], rowvar=False, ddof=ddof) for label in (-1, 1)]


@mistake("pooled_covariance")
def centred_on_the_grand_mean(X, y):
    """The covariance is that of all rows, about one mean.

    The gap between the classes then counts as noise. Measure each row from its own class's mean.
    """
    return np.cov(X, rowvar=False)


@mistake("pooled_covariance")
def grand_mean_over_m_minus_two(X, y):
    """Every row is measured from the mean of all rows.

    The gap between the classes then counts as noise. Each class has a mean of its own.
    """
    return np.cov(X, rowvar=False, ddof=2)


@mistake("pooled_covariance")
def scatter_over_m(X, y):
    """A different convention: the scatter is divided by M, and ours by M − 2.

    M gives the maximum-likelihood estimate. Two means were fitted, so M − 2 gives an unbiased one.
    """
    return right.pooled_covariance(X, y) * (len(y) - 2) / len(y)


@mistake("pooled_covariance")
def scatter_over_m_minus_one(X, y):
    """The scatter is divided by M − 1, as np.cov does, and not by M − 2.

    Each fitted mean uses up one degree of freedom, and there are two.
    """
    return right.pooled_covariance(X, y) * (len(y) - 2) / (len(y) - 1)


@mistake("pooled_covariance")
def scatter_not_divided(X, y):
    """The scatter matrix stands for S: the sum is not divided by M − 2.

    A sum grows with the number of rows, so lam would mean less and less beside it.
    """
    return right.pooled_covariance(X, y) * (len(y) - 2)


@mistake("pooled_covariance")
def class_covariances_averaged(X, y):
    """The two classes' covariances are averaged with equal weight.

    That is right only for classes of the same size. Every row should count equally, so the larger
    class has more say.
    """
    return sum(_class_covariances(X, y)) / 2


@mistake("pooled_covariance")
def class_covariances_added(X, y):
    """The two classes' covariances are added.

    Each is already an estimate of the shared covariance. Add the sums of products, and divide once.
    """
    return sum(_class_covariances(X, y))


@mistake("pooled_covariance")
def weighted_by_class_size(X, y):
    """Each class's covariance is multiplied by its size, though np.cov divided by its size − 1.

    To get a class's sum of products back, undo the very division that was made.
    """
    negative, positive = _class_covariances(X, y)
    return (np.sum(y < 0) * negative + np.sum(y > 0) * positive) / (len(y) - 2)


@mistake("pooled_covariance")
def weighted_by_class_share(X, y):
    """The classes' covariances are averaged by class size, and not by class size − 1.

    np.cov divides a class's sum of products by its size − 1, so that is the weight that undoes it.
    """
    negative, positive = _class_covariances(X, y)
    return np.mean(y < 0) * negative + np.mean(y > 0) * positive


@mistake("pooled_covariance")
def only_the_variances(X, y):
    """Only the diagonal of S is filled in.

    That treats the features as independent, as naive Bayes does. LDA needs their covariances too.
    """
    return np.diag(np.diag(right.pooled_covariance(X, y)))


@mistake("pooled_covariance")
def rows_not_centred(X, y):
    """The rows are multiplied as they came, with no mean taken away.

    A covariance measures spread about a mean: here, the mean of each row's own class.
    """
    return X.T @ X / (len(y) - 2)
