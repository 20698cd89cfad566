"""The first five also stand for any tree that first goes wrong in their way, so they stay broad."""

import numpy as np

from mlex.author import mistake

from .mistakes_search import best_split


def _majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()]


def _is_pure(X, y, min_leaf):
    return len(set(y)) == 1


def _grow(
    X, y, depth, min_leaf, *, label=_majority, stops=_is_pure, search=None, drop=1, below=None
):
    def grow(X, y, depth, min_leaf):
        is_open = depth > 0 and not stops(X, y, min_leaf)
        split = (search or best_split)(X, y, min_leaf) if is_open else None
        if split is None:
            return {"label": label(y)}
        left = X[:, split[0]] <= split[1]
        sides = [grow(X[s], y[s], depth - drop, below or min_leaf) for s in (left, ~left)]
        return {"feature": split[0], "threshold": split[1], "left": sides[0], "right": sides[1]}

    return grow(X, y, depth, min_leaf)


@mistake("grow_tree")
def grows_too_deep(X, y, max_depth, min_leaf):
    """A node at depth max_depth is split.

    The root has depth 0, so max_depth = 0 gives one leaf, and max_depth = 1 gives one split.
    """
    return _grow(X, y, max_depth + 1, min_leaf)


@mistake("grow_tree")
def stops_too_early(X, y, max_depth, min_leaf):
    """A node is a leaf, though no rule for stopping applies to it.

    It lies above max_depth, its labels are mixed, and a split that leaves min_leaf rows on each
    side exists. Such a node is split, however little that gains.
    """
    return _grow(X, y, max_depth, min_leaf, stops=lambda X, y, k: len({*y}) == 1 or len(y) <= 2 * k)


@mistake("grow_tree")
def splits_a_finished_node(X, y, max_depth, min_leaf):
    """A node is split, though its labels are all equal or no split of it is allowed.

    best_gini_split returns a split even for equal labels, so test for those first.
    """
    return _grow(X, y, max_depth, min_leaf, stops=lambda *node: False)


@mistake("grow_tree")
def not_the_best_split(X, y, max_depth, min_leaf):
    """A node's split is not the best allowed split of the rows that reach it.

    Search afresh at each node, on its own rows and every feature, even one that was used above.
    """
    return _grow(X, y, max_depth, min_leaf, search=lambda X, *r: best_split(X[:, :1], *r))


@mistake("grow_tree")
def leaf_label_wrong(X, y, max_depth, min_leaf):
    """A leaf's label is not the commonest among its rows, or the smallest of those on a tie.

    Count the labels of the rows that reach this leaf, and no others.
    """
    return _grow(X, y, max_depth, min_leaf, label=lambda y: y[0])


@mistake("grow_tree")
def one_level_too_few(X, y, max_depth, min_leaf):
    """A different convention: the root counts as depth 1, and ours has depth 0.

    Here max_depth is the most splits that a row can meet on its way to a leaf.
    """
    return _grow(X, y, max_depth - 1, min_leaf)


@mistake("grow_tree")
def depth_never_counted(X, y, max_depth, min_leaf):
    """The tree grows on past max_depth, until it can split no more.

    Each side of a split has one level fewer left to grow. Without that the tree memorises its rows.
    """
    return _grow(X, y, max_depth, min_leaf, drop=0)


@mistake("grow_tree")
def min_leaf_lost_below_the_root(X, y, max_depth, min_leaf):
    """min_leaf holds at the root, and not below it.

    Deep nodes have the fewest rows, and need it most. Pass it on to both sides.
    """
    return _grow(X, y, max_depth, min_leaf, below=1)


@mistake("grow_tree")
def position_for_label(X, y, max_depth, min_leaf):
    """A leaf holds the position of its commonest label, and not the label.

    argmax of the counts is an index into the distinct labels. Look the label up with it.
    """
    return _grow(X, y, max_depth, min_leaf, label=lambda y: np.unique(y).searchsorted(_majority(y)))


@mistake("grow_tree")
def mean_label_in_leaves(X, y, max_depth, min_leaf):
    """A leaf holds the mean of its labels, as in a regression tree.

    Labels are names, so their mean need not be a class at all. Take the commonest.
    """
    return _grow(X, y, max_depth, min_leaf, label=np.mean)


@mistake("grow_tree")
def tied_vote_to_first_row(X, y, max_depth, min_leaf):
    """A tied vote goes to the label that comes first in y, and not to the smallest.

    The tree would then change with the order of the rows. Counter.most_common breaks ties that way.
    """
    return _grow(X, y, max_depth, min_leaf, label=lambda y: max(y, key=list(y).count))


@mistake("grow_tree")
def tied_vote_to_largest(X, y, max_depth, min_leaf):
    """A different convention: a tied vote goes to the largest label, and ours to the smallest.

    Sort the distinct labels upwards, and take the first with the highest count.
    """
    return _grow(X, y, max_depth, min_leaf, label=lambda y: -_majority(-y))


@mistake("grow_tree")
def branches_swapped(X, y, max_depth, min_leaf):
    """The left and right branches have changed places.

    The left one is grown from the rows whose value is <= the threshold.
    """

    def mirror(node):
        if "label" in node:
            return node
        return node | {"left": mirror(node["right"]), "right": mirror(node["left"])}

    return mirror(_grow(X, y, max_depth, min_leaf))
