import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


@mistake("gradient_descent")
def start_left_out(w_start, X, y, alpha, lam, n_steps):
    """The path lacks its start: row 0 is already one step on.

    n_steps steps join n_steps + 1 points. Record w_start before the loop.
    """
    return right.gradient_descent(w_start, X, y, alpha, lam, n_steps)[1:]


@mistake("gradient_descent")
def last_step_left_out(w_start, X, y, alpha, lam, n_steps):
    """The path ends one step early.

    n_steps steps join n_steps + 1 points. Is the loop one short, or the last w never recorded?
    """
    return right.gradient_descent(w_start, X, y, alpha, lam, n_steps)[:-1]


@mistake("gradient_descent")
def recorded_one_step_late(w_start, X, y, alpha, lam, n_steps):
    """Every row is one step ahead: row 0 is not w_start, but the step after it.

    Record the start first, and then take n_steps steps.
    """
    return right.gradient_descent(w_start, X, y, alpha, lam, n_steps + 1)[1:]


@mistake("gradient_descent")
def start_recorded_twice(w_start, X, y, alpha, lam, n_steps):
    """The start is recorded twice, so every later row is one step behind.

    Inside the loop, step first and record afterwards.
    """
    return np.vstack([w_start, last_step_left_out(w_start, X, y, alpha, lam, n_steps)])


@mistake("gradient_descent")
def only_final_weights(w_start, X, y, alpha, lam, n_steps):
    """These are the final weights alone, and not the path.

    They are right. Keep every w on the way, one per row, from w_start on.
    """
    return right.gradient_descent(w_start, X, y, alpha, lam, n_steps)[-1]


@mistake("gradient_descent")
def one_array_in_every_row(w_start, X, y, alpha, lam, n_steps):
    """Every row holds the final weights.

    A list keeps the array itself, and not its values at the time. w -= ... then rewrites every
    entry of the list. Make a new array at each step, or append a copy.
    """
    return np.tile(only_final_weights(w_start, X, y, alpha, lam, n_steps), (n_steps + 1, 1))


@mistake("gradient_descent")
def one_array_after_the_start(w_start, X, y, alpha, lam, n_steps):
    """Every row after the start holds the final weights.

    The start is safe, but the later entries are one array, which each step rewrites in place.
    Make a new array at each step, or append a copy.
    """
    return np.vstack([w_start, one_array_in_every_row(w_start, X, y, alpha, lam, n_steps)[1:]])


@mistake("gradient_descent")
def every_step_from_the_start(w_start, X, y, alpha, lam, n_steps):
    """Every step is taken from w_start, so the path never gets past its first step.

    Each step begins where the one before it ended.
    """
    return np.array([w_start, *[right.gd_step(w_start, X, y, alpha, lam)] * n_steps])


@mistake("gradient_descent")
def gradient_never_renewed(w_start, X, y, alpha, lam, n_steps):
    """The path repeats its first move, in a straight line.

    The gradient changes as w moves. Work it out afresh inside the loop.
    """
    move = right.gd_step(w_start, X, y, alpha, lam) - w_start
    return w_start + np.outer(np.arange(n_steps + 1), move)


@mistake("gradient_descent")
def starts_from_zero(w_start, X, y, alpha, lam, n_steps):
    """The path starts from zeros, and not from w_start.

    np.zeros makes room for the path, but row 0 must still be filled in.
    """
    return right.gradient_descent(0 * w_start, X, y, alpha, lam, n_steps)


@mistake("gradient_descent")
def first_row_left_empty(w_start, X, y, alpha, lam, n_steps):
    """Row 0 holds zeros, and not w_start. The later rows are right.

    np.zeros makes room for the path, but row 0 must still be filled in.
    """
    return np.vstack([0 * w_start, start_left_out(w_start, X, y, alpha, lam, n_steps)])


@mistake("gradient_descent")
def no_path_without_steps(w_start, X, y, alpha, lam, n_steps):
    """It is right except when n_steps is 0.

    The path then has shape (1, N): still a matrix, whose only row is w_start.
    """
    return right.gradient_descent(w_start, X, y, alpha, lam, n_steps) if n_steps else w_start


@mistake("gradient_descent")
def stops_when_settled(w_start, X, y, alpha, lam, n_steps):
    """It is right on short paths, but not on a long one that converges.

    Does it stop once w barely moves? A solver may, but this path has exactly n_steps steps.
    """
    path = right.gradient_descent(w_start, X, y, alpha, lam, n_steps)
    return path[np.r_[True, np.abs(np.diff(path, axis=0)).max(axis=1) > 1e-8]]


@mistake("gradient_descent")
def divergence_prevented(w_start, X, y, alpha, lam, n_steps):
    """It is right while descent converges, but not when the step is too long.

    Does it shorten the step, clip w or stop? Use alpha as given: the path must show divergence.
    """
    alpha = min(alpha, 0.99 * right.max_stable_step(X, lam))
    return right.gradient_descent(w_start, X, y, alpha, lam, n_steps)


@mistake("gradient_descent")
def alpha_and_lam_swapped(w_start, X, y, alpha, lam, n_steps):
    """alpha and lam have changed places.

    gd_step takes the step size first, and then the penalty.
    """
    return right.gradient_descent(w_start, X, y, lam, alpha, n_steps)
