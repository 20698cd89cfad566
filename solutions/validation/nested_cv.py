"""Nested cross-validation: tune a hyper-parameter, and still get an honest score.

The best of several cross-validation scores is too good, because the winner was partly lucky on
those very rows. So the choice has to be tested, as weights are, on rows that played no part in it.
An outer loop holds rows out for testing. Inside each outer fold, an inner loop makes the choice.

The checks watch which rows reach `fit` and `predict`. Any valid folds are right, and so is any
order of calls. Rows and folds are counted from 0.

X is (M, N), with one row per sample, and may hold integers. rng is a numpy.random.Generator, and
the only source of randomness. No function may change its arguments. Use NumPy only: scikit-learn
and SciPy are off limits.
"""

from collections.abc import Callable

import numpy as np


def kfold_indices(n: int, k: int, rng: np.random.Generator) -> list[tuple[np.ndarray, np.ndarray]]:
    """Split the rows 0, ..., n - 1 into k folds, shuffled by rng. 2 <= k <= n.

    Returns folds, a list of k (train, test) pairs of integer index arrays, in any order.
    Every row is tested in exactly one fold, and is a training row in all the others.
    The sizes of the test parts differ by at most one.

    >>> folds = kfold_indices(5, 2, np.random.default_rng(0))
    >>> sorted((len(train), len(test)) for train, test in folds)
    [(2, 3), (3, 2)]
    >>> sorted(int(row) for train, test in folds for row in test)
    [0, 1, 2, 3, 4]
    """
    ### BEGIN SOLUTION
    tests = np.array_split(rng.permutation(n), k)
    return [(np.setdiff1d(np.arange(n), test), test) for test in tests]
    ### END SOLUTION


def nested_cv(
    fit: Callable,
    X: np.ndarray,
    y: np.ndarray,
    candidates: list[float],
    k_outer: int,
    k_inner: int,
    rng: np.random.Generator,
) -> tuple[np.ndarray, list[float]]:
    """Estimate the error of the whole procedure "choose a candidate, then fit with it".

    X is (M, N) and y is (M,). candidates lists the values of a hyper-parameter, in no set order.
    `predict = fit(X_rows, y_rows, candidate)` trains a model. `predict(X_rows)` takes (P, N) rows
    and gives (P,) predictions. Pass rows on as they are, with no scaling.

    Split the rows into k_outer folds, shuffled by rng. Then, in each outer fold:

    1. Split its training part into k_inner inner folds. They need not be shuffled.
    2. Score each candidate by the plain mean of its k_inner inner-fold mean squared errors (MSE).
    3. Choose the candidate with the lowest score. On a tie, choose the first in the list.
    4. Refit with it on the whole training part, and take the MSE on the fold's test rows.

    Both kinds of fold follow the rules of `kfold_indices` on sizes and on testing each row once.
    Returns (scores, chosen), each of length k_outer: every outer fold's test MSE, and the
    candidate itself that it chose. Both list the folds in the same order.

    >>> def fit(X, y, slope):
    ...     return lambda X_new: slope * X_new[:, 0]
    >>> X = np.arange(8).reshape(8, 1)
    >>> y = 2 * X[:, 0] + 0.5
    >>> scores, chosen = nested_cv(fit, X, y, [5, 2, 0], 2, 2, np.random.default_rng(0))
    >>> [float(score) for score in scores], [int(slope) for slope in chosen]
    ([0.25, 0.25], [2, 2])
    """

    ### BEGIN SOLUTION
    def held_out_mse(candidate: float, fitted: np.ndarray, held_out: np.ndarray) -> float:
        predict = fit(X[fitted], y[fitted], candidate)
        return np.mean((predict(X[held_out]) - y[held_out]) ** 2)

    scores, chosen = [], []
    for train, test in kfold_indices(len(y), k_outer, rng):
        # Inner indices are positions within `train`. Indexing it turns them into rows of X.
        inner = [(train[a], train[b]) for a, b in kfold_indices(len(train), k_inner, rng)]
        means = [np.mean([held_out_mse(each, *fold) for fold in inner]) for each in candidates]
        best = candidates[np.argmin(means)]
        scores.append(held_out_mse(best, train, test))
        chosen.append(best)
    return np.array(scores), chosen
    ### END SOLUTION
