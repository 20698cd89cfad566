"""These are recognised by properties of the draws, so each text claims only what those show."""

import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _rows_of(drawn, subjects):
    return np.concatenate([np.flatnonzero(subjects == subject) for subject in drawn])


def _count(subjects):
    return len(np.unique(subjects))


@mistake("draw_bag")
def subject_split(subjects, rng):
    """Leak: a subject's rows do not enter the bag together.

    A tree could then be tested on one scan of a subject after learning from another. Draw
    subjects, and take all of a subject's rows each time.
    """
    return rng.integers(len(subjects), size=len(subjects))


@mistake("draw_bag")
def subjects_for_rows(subjects, rng):
    """The bag holds the names of subjects, and not row indices.

    X[bag] must give the tree's training rows. Look up the rows of each subject that you draw.
    """
    return rng.choice(np.unique(subjects), _count(subjects))


@mistake("draw_bag")
def drawn_without_replacement(subjects, rng):
    """Every subject is in the bag exactly once, as when drawing without replacement.

    All bags are then the same data in another order, and no row is ever out of bag.
    """
    return _rows_of(rng.permutation(np.unique(subjects)), subjects)


@mistake("draw_bag")
def no_subject_twice(subjects, rng):
    """No subject is in the bag more than once.

    A subject that is drawn twice counts twice. A mask, np.isin or a set forgets the repeats.
    """
    return np.unique(right.draw_bag(subjects, rng))


@mistake("draw_bag")
def one_draw_per_row(subjects, rng):
    """There are as many draws as rows, and not as subjects.

    The bag is then several times the size of the data, and misses hardly anyone.
    """
    return _rows_of(rng.choice(np.unique(subjects), len(subjects)), subjects)


@mistake("draw_bag")
def large_favoured(subjects, rng):
    """A subject with more rows is more likely to be drawn.

    `subjects` lists each one once per row. Draw from the distinct subjects.
    """
    return _rows_of(rng.choice(subjects, _count(subjects)), subjects)


@mistake("draw_bag")
def a_subject_never_drawn(subjects, rng):
    """One of the subjects is never drawn.

    Check the range of your draws: rng.integers includes its lower end, and excludes its upper end.
    """
    return _rows_of(rng.choice(np.unique(subjects)[:-1], _count(subjects)), subjects)


@mistake("draw_bag")
def subjects_assumed_to_count_from_zero(subjects, rng):
    """It works for subjects named 0, 1, 2 and so on, but not for two named 107 and 103.

    Subjects may be any integers. Draw from the names that occur.
    """
    return _rows_of(rng.integers(_count(subjects), size=_count(subjects)), subjects)


@mistake("draw_bag")
def bag_not_from_rng(subjects, rng):
    """The bag is not drawn from rng.

    A seed of your own gives every tree the same bag, and np.random gives a forest that the caller
    cannot repeat. Use the generator that is passed in.
    """
    return right.draw_bag(subjects, np.random.default_rng(3 + len(subjects)))


@mistake("draw_feature_subsets")
def feature_repeated(n_features, k, n_trees, rng):
    """A subset holds the same feature twice.

    Unlike subjects, features are drawn without replacement: a second copy of a column offers no
    new split.
    """
    return rng.integers(n_features, size=(n_trees, k))


@mistake("draw_feature_subsets")
def one_subset_for_all(n_features, k, n_trees, rng):
    """Every tree gets the same subset.

    The subsets are there to make the trees differ. Draw afresh for each, from the same rng.
    """
    return np.tile(rng.permutation(n_features)[:k], (n_trees, 1))


@mistake("draw_feature_subsets")
def a_feature_never_drawn(n_features, k, n_trees, rng):
    """One of the features is never drawn.

    Columns run from 0 to n_features − 1, and each should be as likely as any other.
    """
    return right.draw_feature_subsets(max(k, n_features - 1), k, n_trees, rng)


@mistake("draw_feature_subsets")
def subsets_not_from_rng(n_features, k, n_trees, rng):
    """The subsets are not drawn from rng.

    The caller's generator must decide them, so that a forest can be repeated or varied at will.
    """
    return right.draw_feature_subsets(n_features, k, n_trees, np.random.default_rng(0))
