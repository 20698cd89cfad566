"""Gaussian naive Bayes: model each class, and let Bayes' rule choose between them.

A full Gaussian model of N features has about N²/2 covariances, far more than a study has rows.
Naive Bayes controls that by assuming that the features are independent within a class. Each then
needs only a mean and a variance per class, and has the density

    exp(−(x − mean)² / (2·variance)) / sqrt(2π·variance)

A row's joint density with a class is the class's prior times the product of these N densities.
With thousands of features that product rounds to 0, so all the work is done in natural logarithms.

X has one row per sample and N columns. Labels are −1 and +1. Wherever an array has one entry per
class, class −1 comes first. Arrays may hold integers. No function may change its arguments. Use
NumPy only: scikit-learn and SciPy are off limits.
"""

import numpy as np


def naive_bayes_fit(
    X: np.ndarray, y: np.ndarray, smoothing: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The model under which the training rows are most likely, with its variances then smoothed.

    X is (M, N) and y is (M,). Each class has at least one row.
    Returns (priors, means, variances), of shapes (2,), (2, N) and (2, N). A prior is the class's
    share of the rows. A variance divides by the number of rows in the class (ddof 0). Add
    smoothing, which is above 0, to every variance: a few rows can give a variance near 0 by chance,
    and that one feature would overrule all the others.

    >>> X, y = np.array([[5], [0], [3], [0]]), np.array([1, -1, -1, -1])
    >>> [part.tolist() for part in naive_bayes_fit(X, y, 0.5)]
    [[0.75, 0.25], [[1.0], [5.0]], [[2.5], [0.5]]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def naive_bayes_log_joint(
    priors: np.ndarray, means: np.ndarray, variances: np.ndarray, X: np.ndarray
) -> np.ndarray:
    """The logarithm of each row's joint density with each class, with every constant kept.

    The first three arguments are as `naive_bayes_fit` returns them, and X is (P, N). The result
    must stay finite for a thousand features, and for a value a hundred SDs from its mean.
    Returns log_joint, of shape (P, 2).

    >>> model = np.array([0.75, 0.25]), np.array([[1.0], [5.0]]), np.array([[2.5], [0.5]])
    >>> np.round(naive_bayes_log_joint(*model, np.array([[4]])), 3).tolist()
    [[-3.465, -2.959]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def naive_bayes_predict(
    priors: np.ndarray, means: np.ndarray, variances: np.ndarray, X: np.ndarray
) -> np.ndarray:
    """The more probable class of each row of X. On a tie it is +1.

    Returns labels, of shape (P,).

    >>> model = np.array([0.75, 0.25]), np.array([[1.0], [5.0]]), np.array([[2.5], [0.5]])
    >>> naive_bayes_predict(*model, np.array([[0], [4], [12]])).tolist()
    [-1, 1, -1]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def naive_bayes_posterior(log_joint: np.ndarray) -> np.ndarray:
    """Bayes' rule: the probability of each class, given the row.

    log_joint is (P, 2). Its entries may be in the thousands, of either sign, and far apart.
    Returns posterior, of shape (P, 2): the joint densities, scaled so that each row sums to 1.

    >>> np.round(naive_bayes_posterior(np.log([[0.02, 0.06]]) - 5000), 6).tolist()
    [[0.25, 0.75]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def posterior_with_copies(p: np.ndarray, prior: float, copies: int) -> np.ndarray:
    """What naive Bayes would believe if every feature were recorded several times. Derive it.

    Neighbouring voxels are nearly copies of each other. A copy brings no news, but the model takes
    it for independent evidence, and grows far too sure of itself.

    p is (P,): each row's posterior probability of class +1, under a model whose prior for class +1
    is `prior`. Both lie strictly between 0 and 1. Now each column of the training and test rows
    appears `copies` times in all, from 1 to 5,000, and the model is fitted again.
    Returns p_copied, of shape (P,): the new posterior probabilities of class +1.

    >>> np.round(posterior_with_copies(np.array([0.5, 0.2]), 0.2, 2), 6).tolist()
    [0.8, 0.2]
    """
    # YOUR CODE HERE
    raise NotImplementedError()
