import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _until(X, start, max_steps, stops=lambda old, new: False, kind=float):
    centres = start.astype(kind)
    for _ in range(max_steps):
        old = centres
        centres = right.move_centres(X, right.nearest_centres(X, old), old).astype(kind)
        if stops(old, centres) or np.array_equal(old, centres):
            break
    return centres, right.nearest_centres(X, centres)


@mistake("lloyd")
def labels_one_step_old(X, start, max_steps):
    """The labels are those from before the centres last moved.

    A run that is cut short leaves some rows nearer to another centre. Assign once more at the end.
    """
    before = right.lloyd(X, start, max(max_steps - 1, 0))
    return right.lloyd(X, start, max_steps)[0], before[1]


@mistake("lloyd")
def only_one_step(X, start, max_steps):
    """The centres move only once, however many steps are allowed.

    Does each step begin from `start` again? Or does the test for stopping compare an array with
    itself? `old = centres` makes no copy.
    """
    return right.lloyd(X, start, min(max_steps, 1))


@mistake("lloyd")
def step_limit_ignored(X, start, max_steps):
    """It runs until nothing changes, however few steps are allowed.

    Stop after max_steps steps, even if the centres are still moving.
    """
    return right.lloyd(X, start, 300)


@mistake("lloyd")
def one_step_too_many(X, start, max_steps):
    """It takes one step more than max_steps.

    With max_steps = 0 the centres must come back unmoved.
    """
    return right.lloyd(X, start, max_steps + 1)


@mistake("lloyd")
def stops_when_one_centre_rests(X, start, max_steps):
    """It stops as soon as any centre stays put.

    One cluster can settle long before the others. Stop only when all of them have.
    """
    return _until(X, start, max_steps, lambda old, new: (old == new).any())


@mistake("lloyd")
def step_dropped_when_one_centre_rests(X, start, max_steps):
    """It stops as soon as any centre would stay put, and leaves the others unmoved.

    One cluster can settle long before the others. Stop only when all of them have.
    """
    centres = start
    for _ in range(max_steps):
        moved = right.lloyd(X, centres, 1)[0]
        if (moved == centres).all(axis=1).any():
            break
        centres = moved
    return right.lloyd(X, centres, 0)


@mistake("lloyd")
def stops_if_all_rows_join_cluster_zero(X, start, max_steps):
    """When every row is nearest to centre 0 at the start, no step is taken.

    Do the old labels begin as zeros? The first labels then look unchanged, though no centre has
    moved yet. Begin with something that no labels can equal.
    """
    return right.lloyd(X, start, max_steps if right.nearest_centres(X, start).any() else 0)


@mistake("lloyd")
def emptied_centre_returns_to_start(X, start, max_steps):
    """A centre that loses all of its rows jumps back to where it started.

    It must stay where it is. Give move_centres the current centres, and not `start`.
    """
    centres = start
    for _ in range(max_steps):
        centres = right.move_centres(X, right.nearest_centres(X, centres), start)
    return right.lloyd(X, centres, 0)


@mistake("lloyd")
def stops_at_a_fixed_distance(X, start, max_steps):
    """It stops once the centres move by less than a fixed amount.

    For data in small units every move is that small. Lloyd's algorithm ends exactly, so test
    whether the labels have changed.
    """
    return _until(X, start, max_steps, lambda old, new: np.abs(old - new).max() < 1e-4)


@mistake("lloyd")
def centres_kept_as_integers(X, start, max_steps):
    """With an integer start, the centres are cut to whole numbers.

    A copy of an integer array holds only integers. Convert it to float first.
    """
    return _until(X, start, max_steps, kind=start.dtype)
