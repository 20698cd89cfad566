import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _folds(tests, n):
    return [(np.setdiff1d(np.arange(n), test), test) for test in tests]


@mistake("kfold_indices")
def never_tested(n, k, rng):
    """Some rows are never tested.

    k pieces of n // k rows leave n % k rows over. Share those out, one to a fold.
    """
    return _folds(rng.permutation(n)[: n // k * k].reshape(k, -1), n)


@mistake("kfold_indices")
def uneven_folds(n, k, rng):
    """The sizes of the test parts differ by more than one.

    Each fold's score counts the same, so each should rest on as many rows. When k does not divide
    n, no fold takes more than one of the rows that are left over.
    """
    return _folds(np.split(rng.permutation(n), n // k * np.arange(1, k)), n)


@mistake("kfold_indices")
def tested_more_than_once(n, k, rng):
    """Some rows are tested in more than one fold.

    That happens when each fold shuffles anew, or when the pieces overlap. Shuffle once, and let
    each piece start where the last one ended.
    """
    return [right.kfold_indices(n, k, rng)[number] for number in range(k)]


@mistake("kfold_indices")
def row_listed_twice(n, k, rng):
    """A row appears twice in the same part of a fold.

    rng.integers and rng.choice draw with replacement. A shuffle holds each row exactly once.
    """
    return _folds(np.array_split(rng.choice(n, n), k), n)


@mistake("kfold_indices")
def pair_swapped(n, k, rng):
    """Each pair is (test, train), and not (train, test).

    The larger part comes first: a fold trains on k − 1 pieces, and tests on one.
    """
    return [fold[::-1] for fold in right.kfold_indices(n, k, rng)]


@mistake("kfold_indices")
def parts_overlap(n, k, rng):
    """Leak: a fold's training part holds some of its test rows.

    It must be exactly the other rows. Take care with np.delete: it removes by position, and after
    a shuffle a row's position is not its number.
    """
    order = rng.permutation(n)
    return [(np.delete(order, test), test) for test in np.array_split(order, k)]


@mistake("kfold_indices")
def training_rows_missing(n, k, rng):
    """A fold's training part lacks some of the rows that it does not test.

    It takes all the other pieces: those before the test piece, and those after it.
    """
    return [(train[1:], test) for train, test in right.kfold_indices(n, k, rng)]


@mistake("kfold_indices")
def not_shuffled_by_rng(n, k, rng):
    """The same rows share a fold, whatever rng is.

    Data often comes sorted, so shuffle before you cut, with rng and no seed of your own.
    rng.permutation returns the shuffled array, and leaves its argument as it was.
    """
    return _folds(np.array_split(np.arange(n), k), n)


@mistake("kfold_indices")
def other_randomness(n, k, rng):
    """The shuffle draws on something other than rng.

    np.random.shuffle, the random module and a new generator all ignore it. With rng alone, the
    caller can repeat an experiment exactly.
    """
    return right.kfold_indices(n, k, np.random.default_rng())
