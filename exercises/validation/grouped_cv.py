"""Cross-validation when rows come in groups.

Scans of one patient, or pupils of one school, resemble each other. If a group has rows on both
sides of a split, a model can score well by recognising the group. That says nothing about how it
will do on a new one. To measure that, keep each group whole.

groups is (M,), and gives each row's group as any integer. A group's rows need not be adjacent.
A fold is a pair (train, test) of integer index arrays.

X is (M, N), with one row per sample, and y is (M,). Both may hold integers. No function may change
its arguments. Use NumPy only: scikit-learn and SciPy are off limits.
"""

from collections.abc import Callable

import numpy as np

Folds = list[tuple[np.ndarray, np.ndarray]]


def shared_group_fractions(groups: np.ndarray, folds: Folds) -> np.ndarray:
    """Measure how far k given folds mix the groups. A fold need not use every row.

    Returns fractions, of shape (k,): for each fold, the fraction of its test rows whose group also
    has a row in its training part. It is 0 where every group is kept whole.

    >>> folds = [(np.array([0]), np.array([1, 2, 3, 4]))]
    >>> shared_group_fractions(np.array([5, 5, 9, 9, 9]), folds).tolist()
    [0.25]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def leave_one_group_out(groups: np.ndarray) -> Folds:
    """Make one fold for each group. There are at least two groups.

    Returns folds, a list of (train, test) pairs, from the smallest group label to the largest.
    A fold tests all the rows of its group, and trains on all the others. Within a part, the rows
    may come in any order.

    >>> [(a.tolist(), b.tolist()) for a, b in leave_one_group_out(np.array([9, 5, 9]))]
    [([0, 2], [1]), ([1], [0, 2])]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def group_kfold_indices(groups: np.ndarray, k: int, rng: np.random.Generator) -> Folds:
    """Split G groups into k folds. 2 <= k <= G.

    rng, and nothing else, decides at random which groups share a fold.
    Returns folds, a list of k (train, test) pairs of row indices, in any order, such that:

    - every row is tested in exactly one fold, and is a training row in all the others;
    - all the rows of a group are tested in the same fold;
    - the numbers of groups in the test parts differ by at most one. The numbers of rows may vary.

    >>> folds = group_kfold_indices(np.array([9, 5, 9, 9]), 2, np.random.default_rng(0))
    >>> sorted(sorted(test.tolist()) for train, test in folds)
    [[0, 2, 3], [1]]
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def grouping_optimism(
    fit: Callable, X: np.ndarray, y: np.ndarray, groups: np.ndarray, row_folds: Folds
) -> tuple[float, float, float]:
    """Measure how much better a model looks when the folds ignore the groups.

    `predict = fit(X_rows, y_rows)` trains a model, and `predict(X_rows)` gives one prediction for
    each row. row_folds tests every row once, without regard to groups. Folds differ in size, so
    pool them: give each row its held-out prediction, and take one mean of the M squared errors.
    Returns (by_rows, by_groups, optimism): that pooled error under row_folds, the same when one
    group is left out at a time, and by_groups - by_rows.

    >>> def fit(X, y):
    ...     return lambda X_new: np.full(len(X_new), y.mean())
    >>> y, groups = np.array([0, 0, 4, 4]), np.array([1, 1, 2, 2])
    >>> row_folds = [(np.array([0, 2]), np.array([1, 3])), (np.array([1, 3]), np.array([0, 2]))]
    >>> [float(each) for each in grouping_optimism(fit, np.zeros((4, 1)), y, groups, row_folds)]
    [4.0, 16.0, 12.0]
    """

    # YOUR CODE HERE
    raise NotImplementedError()
