import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _classes(labels, rng):
    return [rng.permutation(np.flatnonzero(labels == label)) for label in np.unique(labels)]


def _folds(pieces_by_class, n):
    tests = [np.concatenate(pieces) for pieces in zip(*pieces_by_class)]
    return [(np.setdiff1d(np.arange(n), test), test) for test in tests]


@mistake("stratified_folds")
def class_uneven(labels, k, rng):
    """A class is not shared evenly between the folds.

    A plain shuffle can leave a fold with none of a rare class, and so can giving one fold all the
    rows that are left over. Share out each class by itself.
    """
    return right.stratified_folds(0 * labels, k, rng)


@mistake("stratified_folds")
def sizes_uneven(labels, k, rng):
    """Each class is shared evenly, but the folds differ in size by more than one.

    The same folds get the spare rows of several classes. Let each class start at the fold where the
    last one stopped.
    """
    return _folds([np.array_split(rows, k) for rows in _classes(labels, rng)], len(labels))


@mistake("stratified_folds")
def never_tested(labels, k, rng):
    """Some rows are never tested.

    A class may leave rows over when it is divided by k. Its label may also be any integer, and not
    only 0, 1, 2 and so on.
    """
    classes = [rows[: len(rows) // k * k] for rows in _classes(labels, rng)]
    return _folds([np.split(rows, k) for rows in classes], len(labels))


@mistake("stratified_folds")
def tested_more_than_once(labels, k, rng):
    """Some rows are tested in more than one fold.

    Shuffle each class once, before the loop over folds. Hand out row numbers, and not positions
    within a class.
    """
    return [right.stratified_folds(labels, k, rng)[number] for number in range(k)]


@mistake("stratified_folds")
def pair_swapped(labels, k, rng):
    """Each pair is (test, train), and not (train, test)."""
    return [fold[::-1] for fold in right.stratified_folds(labels, k, rng)]


@mistake("stratified_folds")
def parts_overlap(labels, k, rng):
    """Leak: a fold's training part holds some of its test rows.

    It must be exactly the other rows. np.delete removes by position, and after a shuffle a row's
    position is not its number.
    """
    order = rng.permutation(len(labels))
    return [(np.delete(order, test), test) for _, test in right.stratified_folds(labels, k, rng)]


@mistake("stratified_folds")
def not_shuffled_by_rng(labels, k, rng):
    """The same rows of a class share a fold, whatever rng is.

    Shuffle each class before you share it out, with rng and no seed of your own.
    """
    return right.stratified_folds(labels, k, np.random.default_rng(0))


@mistake("stratified_folds")
def other_randomness(labels, k, rng):
    """The shuffle draws on something other than rng.

    np.random.shuffle, the random module and a new generator all ignore it, so the folds could not
    be made again.
    """
    return right.stratified_folds(labels, k, np.random.default_rng())
