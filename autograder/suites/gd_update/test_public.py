import numpy as np

from mlex.author import checks

from ..ridge_cases import features, regression, whole_regression

X_SMALL, Y_SMALL = np.array([[2.0, 1.0], [1.0, 2.0], [1.0, 1.0]]), np.array([1.0, 5.0, 3.0])
W_SMALL = np.array([1.0, 2.0])


def problems(lab):
    """(w, X, y, alpha, lam): tall, wide, unpenalised and integer problems."""
    shapes = [(7, 3, 3.0), (4, 6, 10.0), (11, 2, 0.0), (5, 1, 0.3)]
    floats = [(*regression(lab, m, n), lab.rng.uniform(0.04, 0.1), lam) for m, n, lam in shapes]
    return [*floats, (*whole_regression(lab, 6, 4), lab.rng.uniform(0.01, 0.02), 2)]


def compare_path(lab, *arguments):
    """If the path is wrong, also see whether it follows the learner's own step."""
    if lab.compare(*arguments):
        return
    w, *rest, n_steps = arguments
    path = lab.attempt("gradient_descent", *arguments, shape=(n_steps + 1, len(w)))
    if path is not None and 1 < n_steps < 5 and np.array_equal(path[0], w):
        steps = [lab.attempt("gd_step", row, *rest, shape=w.shape) for row in path[:-1]]
        if all(step is not None for step in steps) and np.allclose(path[1:], steps):
            lab.follows("gd_step", "This path repeats your step faithfully")


@checks("decay_factor")
def test_decay_by_hand(lab):
    """Numbers small enough to do by hand."""
    lab.compare(0.1, 6.0, 3, expected=0.8)


@checks("decay_factor")
def test_decay_random(lab):
    """Few rows and many, with lam = 0 and with integers."""
    for lam, m in [(3.0, 7), (0.3, 2), (30.0, 50), (0.0, 5)]:
        lab.compare(lab.rng.uniform(0.1, 0.9), lam, m)
    lab.compare(2, 3, int(lab.rng.integers(13, 40)))


@checks("decay_factor")
def test_decay_overshoots(lab):
    """A step so long that the factor is negative."""
    lab.compare(lab.rng.uniform(0.6, 0.9), 10.0, 4)


@checks("gd_step")
def test_step_by_hand(lab):
    """Three rows and two weights, small enough to do by hand."""
    lab.compare(W_SMALL, X_SMALL, Y_SMALL, 0.1, 6.0, expected=np.array([0.6, 1.5]))


@checks("gd_step")
def test_step_random(lab):
    """Tall and wide problems, with one feature, with lam = 0 and with integers."""
    for problem in problems(lab):
        lab.compare(*problem, scale=1.0)


@checks("gd_step")
def test_step_only_decays(lab):
    """Where w fits every row, only the decay is left, even if a long step makes it negative."""
    w, X, _ = regression(lab, 5, 3)
    lab.compare(w, X, X @ w, 0.15, 10.0)
    lab.compare(w, X, X @ w, 0.8, 10.0)


@checks("gradient_descent")
def test_path_by_hand(lab):
    """Two steps on three rows, small enough to do by hand."""
    compare_path(lab, W_SMALL, X_SMALL, Y_SMALL, 0.3, 2.0, 2)


@checks("gradient_descent")
def test_path_random(lab):
    """Tall and wide problems, with one feature, with lam = 0 and from a start of integers."""
    for problem, n_steps in zip(problems(lab), [4, 3, 6, 1, 5]):
        compare_path(lab, *problem, n_steps)


@checks("gradient_descent", only_failure="no_path_without_steps")
def test_path_of_no_steps(lab):
    """With no steps, the path is one row: the start."""
    lab.compare(*regression(lab, 4, 3), 0.1, 3.0, 0)


@checks("gradient_descent", only_failure="stops_when_settled")
def test_path_settles(lab):
    """The path keeps its full length after it has converged."""
    lab.compare(*regression(lab, 5, 2), 0.09, 30.0, 60)


@checks("gradient_descent", only_failure="divergence_prevented")
def test_path_diverges(lab):
    """With too long a step, the path shows the divergence."""
    lab.compare(*regression(lab, 5, 2), 0.7, 3.0, 25)


@checks("max_stable_step")
def test_threshold_by_hand(lab):
    """Three rows and two features, small enough to do by hand."""
    lab.compare(X_SMALL, 4.0, expected=0.4)


@checks("max_stable_step")
def test_threshold_random(lab):
    """Tall and wide problems in small and large units, with lam = 0 and with integers."""
    for m, n, units, lam in [(7, 3, 1, 3.0), (4, 6, 1, 10.0), (11, 2, 300, 0.0), (9, 4, 0.1, 0.3)]:
        lab.compare(units * features(lab, m, n), lam)
    lab.compare(whole_regression(lab, 5, 3)[1], 30)


@checks("max_stable_step")
def test_threshold_steepest_in_the_middle(lab):
    """Unrelated features, of which the steepest is neither the first nor the last."""
    lab.compare(np.eye(5, 3) * lab.rng.uniform([1, 5, 2], [2, 7, 3]), 3.0)


@checks("max_stable_step", only_failure="steepest_direction_missed")
def test_threshold_opposed_features(lab):
    """Two features that oppose each other, so the loss is steepest along (1, −1)."""
    lab.compare(np.array([[2.0, -1.0], [-1.0, 2.0], [1.0, 1.0]]), 3.0)


@checks("max_stable_step", only_failure="needs_independent_columns")
def test_threshold_dependent_columns(lab):
    """A repeated feature with no penalty: the loss is flat in one direction."""
    lab.compare(features(lab, 6, 2)[:, [0, 1, 0]], 0.0)
