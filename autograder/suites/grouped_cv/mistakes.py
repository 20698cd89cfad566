import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _folds(masks):
    return [(np.flatnonzero(~is_test), np.flatnonzero(is_test)) for is_test in masks]


def _squares(fit, X, y, folds):
    return [(fit(X[train], y[train])(X[test]) - y[test]) ** 2 for train, test in folds]


def _scored(total, fit, X, y, groups, row_folds):
    schemes = row_folds, right.leave_one_group_out(groups)
    by_rows, by_groups = (total(_squares(fit, X, y, folds)) for folds in schemes)
    return by_rows, by_groups, by_groups - by_rows


@mistake("shared_group_fractions")
def fraction_of_groups(groups, folds):
    """This is the fraction of the test groups that are shared, and not of the test rows.

    Each row counts towards the score, so a large group weighs more than a small one.
    """
    return np.array([np.isin(np.unique(groups[b]), groups[a]).mean() for a, b in folds])


@mistake("shared_group_fractions")
def shared_groups_over_rows(groups, folds):
    """The number of shared groups was divided by the number of test rows.

    A set forgets how often each group occurs. Count every test row whose group is shared.
    """
    return np.array([len(np.intersect1d(groups[a], groups[b])) / len(b) for a, b in folds])


@mistake("shared_group_fractions")
def fraction_of_training_rows(groups, folds):
    """This is the fraction of the training rows whose group is tested.

    The question is about the test rows. np.isin gives one answer per entry of its first argument.
    """
    return right.shared_group_fractions(groups, [fold[::-1] for fold in folds])


@mistake("shared_group_fractions")
def training_part_worked_out(groups, folds):
    """Every row outside the test part was taken for a training row.

    A fold may leave rows out on purpose. Use its own training indices.
    """
    return np.array([np.isin(groups[b], np.delete(groups, b)).mean() for _, b in folds])


@mistake("shared_group_fractions")
def count_for_fraction(groups, folds):
    """These are counts of rows. Divide each by the size of its test part."""
    return np.array([np.isin(groups[test], groups[train]).sum() for train, test in folds])


@mistake("shared_group_fractions")
def unshared_rows_counted(groups, folds):
    """This is the fraction of test rows whose group has no training row: the opposite."""
    return 1 - right.shared_group_fractions(groups, folds)


@mistake("leave_one_group_out")
def groups_in_order_of_appearance(groups):
    """A different convention: the folds follow first appearance, and ours the sorted labels."""
    return _folds(groups == label for label in dict.fromkeys(groups.tolist()))


@mistake("leave_one_group_out")
def folds_out_of_order(groups):
    """The folds are right, but they do not run from the smallest label to the largest.

    A set keeps no order, though one of small numbers often looks sorted. np.unique sorts.
    """
    return right.leave_one_group_out(groups)[::-1]


@mistake("leave_one_group_out")
def trains_on_the_group(groups):
    """Each fold trains on one group and tests all the others.

    A fold is a pair (train, test), and the group that is left out is the test part.
    """
    return [fold[::-1] for fold in right.leave_one_group_out(groups)]


@mistake("leave_one_group_out")
def labels_taken_to_count_from_zero(groups):
    """The labels are taken to be 0, 1, 2 and so on.

    They may be any integers. np.unique lists those that occur.
    """
    return _folds(groups == label for label in range(len(set(groups))))


@mistake("leave_one_group_out")
def one_fold_per_row(groups):
    """There is a fold for every row, so each group is left out as often as it has rows.

    Loop over the distinct labels.
    """
    return _folds(groups == label for label in groups)


@mistake("leave_one_group_out")
def fold_is_not_its_group(groups):
    """A fold does not test exactly its group, or does not train on exactly the other rows.

    Compare every row's label with the fold's label. A group's rows need not be adjacent.
    """
    return right.leave_one_group_out(np.sort(groups))


@mistake("leave_one_group_out")
def labels_for_indices(groups):
    """The parts hold group labels, and not row indices.

    np.flatnonzero says in which rows a mask is true.
    """
    return [(groups[train], groups[test]) for train, test in right.leave_one_group_out(groups)]


@mistake("leave_one_group_out")
def masks_for_indices(groups):
    """The parts are boolean masks, and not indices. np.flatnonzero turns one into the other."""
    return [(groups != label, groups == label) for label in np.unique(groups)]


@mistake("group_kfold_indices")
def group_split(groups, k, rng):
    """Leak: a group has rows on both sides of a fold.

    The model can then score by recognising the group. Split the distinct labels, and let every row
    follow its label.
    """
    return right.group_kfold_indices(np.arange(len(groups)), k, rng)


@mistake("group_kfold_indices")
def group_counts_uneven(groups, k, rng):
    """The numbers of groups in the test parts differ by more than one.

    Share out the groups that are left over, one to a fold. It is groups that are balanced here, and
    not rows.
    """
    labels = rng.permutation(np.unique(groups))
    pieces = np.split(labels, len(labels) // k * np.arange(1, k))
    return _folds(np.isin(groups, piece) for piece in pieces)


@mistake("group_kfold_indices")
def never_tested(groups, k, rng):
    """Some rows are never tested.

    k pieces of G // k groups leave some over. Also check that you match rows by the labels that
    occur, and not by the numbers 0 to G − 1.
    """
    labels = rng.permutation(np.unique(groups))
    return _folds(np.isin(groups, piece) for piece in np.split(labels[: len(labels) // k * k], k))


@mistake("group_kfold_indices")
def tested_more_than_once(groups, k, rng):
    """Some rows are tested in more than one fold.

    Shuffle the distinct labels once, before the loop. A label that is listed once for each of its
    rows lands in several folds.
    """
    return _folds(np.isin(groups, piece) for piece in np.array_split(rng.permutation(groups), k))


@mistake("group_kfold_indices")
def pair_swapped(groups, k, rng):
    """Each pair is (test, train), and not (train, test)."""
    return [fold[::-1] for fold in right.group_kfold_indices(groups, k, rng)]


@mistake("group_kfold_indices")
def not_shuffled_by_rng(groups, k, rng):
    """The same groups share a fold, whatever rng is.

    Labels often follow the date or the site. Shuffle them, with rng and no seed of your own.
    """
    return _folds(np.isin(groups, piece) for piece in np.array_split(np.unique(groups), k))


@mistake("group_kfold_indices")
def other_randomness(groups, k, rng):
    """The shuffle draws on something other than rng.

    np.random.shuffle, the random module and a new generator all ignore it, so the folds could not
    be made again.
    """
    return right.group_kfold_indices(groups, k, np.random.default_rng())


@mistake("grouping_optimism")
def folds_averaged(*arguments):
    """A different convention: the folds' MSEs are averaged, and ours pools all the rows.

    The two agree only for folds of equal size. Averaging lets a group of one row count as much as
    a group of fifty.
    """
    return _scored(lambda squares: np.mean([each.mean() for each in squares]), *arguments)


@mistake("grouping_optimism")
def squared_errors_summed(*arguments):
    """The squared errors were summed, and not averaged. Divide by the number of rows."""
    return _scored(lambda squares: np.concatenate(squares).sum(), *arguments)


@mistake("grouping_optimism")
def absolute_errors(*arguments):
    """These are mean absolute errors, and not mean squared errors."""
    return _scored(lambda squares: np.sqrt(np.concatenate(squares)).mean(), *arguments)


@mistake("grouping_optimism")
def predictions_in_fold_order(fit, X, y, groups, row_folds):
    """The predictions were joined fold after fold, and then compared with y in its own order.

    So they meet the targets of other rows. Put each prediction in the place of its row.
    """
    by_rows, by_groups = (
        np.mean((np.concatenate([fit(X[a], y[a])(X[b]) for a, b in folds]) - y) ** 2)
        for folds in (row_folds, right.leave_one_group_out(groups))
    )
    return by_rows, by_groups, by_groups - by_rows


@mistake("grouping_optimism")
def errors_carried_over(*arguments):
    """by_groups is a mean over the errors of both schemes.

    The errors under row_folds were still there when the groups' were added. Start afresh.
    """
    by_rows, _, optimism = right.grouping_optimism(*arguments)
    return by_rows, by_rows + optimism / 2, optimism / 2


@mistake("grouping_optimism")
def optimism_reversed(*arguments):
    """The optimism is by_rows − by_groups, which has the wrong sign.

    It should be positive when ignoring the groups makes the error look smaller.
    """
    by_rows, by_groups, optimism = right.grouping_optimism(*arguments)
    return by_rows, by_groups, -optimism


@mistake("grouping_optimism")
def size_of_optimism(*arguments):
    """The optimism has lost its sign.

    On one data set it can be negative, by chance. Report the difference as it is.
    """
    by_rows, by_groups, optimism = right.grouping_optimism(*arguments)
    return by_rows, by_groups, abs(optimism)


@mistake("grouping_optimism")
def fitted_on_all_rows(fit, X, y, groups, row_folds):
    """Leak: the model was fitted on all the rows, so both scores are its training error.

    Fit a fresh model in each fold, on that fold's training rows.
    """
    return right.grouping_optimism(lambda *_: fit(X, y), X, y, groups, row_folds)
