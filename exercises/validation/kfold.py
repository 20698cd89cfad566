"""Cross-validation: k-fold, stratified and leave-one-out, and when to use which.

One split wastes a small data set: a row can be learned from or tested, but not both.
Cross-validation lets every row do both, in different folds, at the price of one fit per fold.

A fold is a pair (train, test) of integer index arrays. `predict = fit(X_rows, y_rows)` trains a
model. `predict(X_rows)` takes (P, N) rows and gives (P,) predictions.

X is (M, N), with one row per sample, and y is (M,). Both may hold integers. No function may change
its arguments. Use NumPy only: scikit-learn and SciPy are off limits.
"""

from collections.abc import Callable

import numpy as np

Folds = list[tuple[np.ndarray, np.ndarray]]


def fold_mses(fit: Callable, X: np.ndarray, y: np.ndarray, folds: Folds) -> np.ndarray:
    """Cross-validate a model on k given folds, plain or stratified. A fold need not use every row.

    Returns scores, of shape (k,): for each fold, the mean squared error on its test rows of a model
    fitted on its training rows.

    >>> def fit(X, y):
    ...     return lambda X_new: np.full(len(X_new), y.mean())
    >>> folds = [(np.array([0, 1]), np.array([2])), (np.array([2]), np.array([0, 1]))]
    >>> fold_mses(fit, np.zeros((3, 1)), np.array([1, 3, 5]), folds).tolist()
    [9.0, 10.0]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def stratified_folds(labels: np.ndarray, k: int, rng: np.random.Generator) -> Folds:
    """Split the rows into k folds that each hold their share of every class. 2 <= k <= M.

    labels is (M,), of any integers. A class may have fewer than k rows. rng, and nothing else,
    decides at random which rows of a class go to which fold.
    Returns folds, a list of k (train, test) pairs, in any order, such that:

    - every row is tested in exactly one fold, and is a training row in all the others;
    - for each class, its counts in the k test parts differ by at most one;
    - the sizes of the test parts also differ by at most one.

    >>> labels = np.array([7, 7, 7, 7, -1, -1])
    >>> folds = stratified_folds(labels, 2, np.random.default_rng(0))
    >>> [sorted(labels[test].tolist()) for train, test in folds]
    [[-1, 7, 7], [-1, 7, 7]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def loo_residuals(fit: Callable, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Leave-one-out cross-validation, with one fit per row.

    Returns residuals, a float array (M,): y[i] minus the prediction for row i of a model fitted on
    all the other rows. They keep their signs, and are not squared.

    >>> def fit(X, y):
    ...     return lambda X_new: np.full(len(X_new), y.mean())
    >>> loo_residuals(fit, np.zeros((3, 1)), np.array([1, 2, 6])).tolist()
    [-3.0, -1.5, 4.5]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def loo_by_hat_matrix(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The leave-one-out residuals of least squares, from a single fit.

    The model is Xw, with no intercept added. X has rank N, even without any one of its rows.
    The hat matrix H is the (M, M) matrix that turns any y into its fitted values: Xw = Hy.
    Row i's leverage is H[i, i]. Leaving row i out divides its ordinary residual, y[i] - (Xw)[i],
    by one minus its leverage.
    Returns (residuals, leverages), each (M,). The residuals are the leave-one-out ones.

    >>> residuals, leverages = loo_by_hat_matrix(np.ones((3, 1)), np.array([1, 2, 6]))
    >>> residuals.round(6).tolist(), leverages.round(3).tolist()
    ([-3.0, -1.5, 4.5], [0.333, 0.333, 0.333])
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def fewest_fits(m: int, min_train: int, min_tested: int) -> int:
    """Find the cheapest scheme that suits a data set of m rows.

    Every model must be fitted on at least min_train rows, and the score must rest on at least
    min_tested different test rows. 1 <= min_train < m and 1 <= min_tested <= m. The schemes are:

    - one hold-out split, of any sizes: 1 fit;
    - k-fold, with test parts whose sizes differ by at most one: k fits, for 2 <= k <= m. It tests
      every row, and k = m is leave-one-out.

    Returns fits, the number of fits of the cheapest scheme that meets both needs.

    >>> [fewest_fits(m, 80, 50) for m in (1000, 100, 81)]
    [1, 5, 81]
    """
    # YOUR CODE HERE
    raise NotImplementedError()
