import numpy as np

from mlex.author import checks

from ..multivariate_cases import as_counts

LINE = np.array([[0], [3], [4], [13]])


def up_to_relabelling(result):
    centres, labels = result
    if not np.isin(labels, np.arange(len(centres))).all():
        raise ValueError("These are not cluster numbers.")
    order = np.argsort(centres @ (1 / (np.pi + np.arange(centres.shape[1]))))
    return {
        "centres (sorted)": centres[order],
        "labels (renumbered to match)": np.argsort(order)[labels.astype(int)],
    }


def cloud(lab, *shape):
    """No clear clusters, so that Lloyd's algorithm takes several steps and has several ends."""
    return lab.rng.normal(size=shape) * np.linspace(1, 2, shape[-1]) + 3


@checks("nearest_centres")
def test_nearest_by_hand(lab):
    """Three rows and two centres, small enough to do by hand."""
    X, centres = np.array([[0.0, 0.0], [6.0, 1.0], [2.0, 5.0]]), np.array([[5.0, 0.0], [3.0, 3.0]])
    lab.compare(X, centres, expected=np.array([1, 0, 1]))


@checks("nearest_centres")
def test_nearest_random(lab):
    """Many rows or one, more features than rows, one centre, and integers."""
    for rows, columns, k in [(30, 3, 4), (12, 15, 5), (1, 2, 3), (4, 2, 1)]:
        lab.compare(cloud(lab, rows, columns), cloud(lab, k, columns))
    lab.compare(as_counts(cloud(lab, 25, 2)), 20 * cloud(lab, 6, 2))


@checks("nearest_centres", only_failure="tie_goes_to_the_last")
def test_nearest_tie(lab):
    """A row that is equally near to two centres joins the one with the lower number."""
    lab.compare(np.array([[3], [7]]), np.array([[9], [1], [5]]), expected=np.array([1, 0]))


@checks("move_centres", "kmeans_inertia")
def test_given_labels_by_hand(lab):
    """Four rows and two centres, small enough to do by hand."""
    expected = {"move_centres": np.array([[3.0], [13.0]]), "kmeans_inertia": 38.0}[lab.function]
    X, labels = np.array([[0.0], [2.0], [7.0], [13.0]]), np.array([0, 0, 0, 1])
    lab.compare(X, labels, np.array([[2.0], [10.0]]), expected=expected)


@checks("move_centres", "kmeans_inertia")
def test_given_labels_random(lab):
    """Clusters of unequal size, labels that are not the nearest centres, and integers."""
    for sizes, columns in [([5, 3, 1], 2), ([2, 4], 7), ([5], 3), ([3, 7, 4, 2], 3)]:
        labels = lab.rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
        X, centres = cloud(lab, len(labels), columns), cloud(lab, len(sizes), columns)
        lab.compare(X, labels, centres)
    lab.compare(as_counts(X), labels, as_counts(centres))


@checks("move_centres", only_failure="empty_cluster_unhandled")
def test_empty_cluster(lab):
    """A centre that has no rows stays where it is."""
    for labels in [[2, 0, 2, 0, 0], [1, 0, 1, 1, 0]]:
        lab.compare(cloud(lab, 5, 2), np.array(labels), cloud(lab, 3, 2))


@checks("lloyd")
def test_lloyd_by_hand(lab):
    """Four integers on a line, for one step, for many and for none."""
    for max_steps in [1, 10, 0]:
        lab.compare(LINE, np.array([[0], [5]]), max_steps, view=up_to_relabelling)


@checks("lloyd")
def test_lloyd_random(lab):
    """Runs that are cut short and runs that settle, also with more features than rows."""
    runs = [(40, 2, 4, 2), (30, 3, 3, 3), (60, 2, 5, 40), (6, 9, 2, 9)]
    for rows, columns, k, max_steps in runs:
        X = cloud(lab, rows, columns)
        # A huddled start has far to go.
        start = X[0] + (X[:k] - X[0]) / 4
        lab.compare(X, start, max_steps, view=up_to_relabelling)


@checks("lloyd", only_failure="stops_at_a_fixed_distance")
def test_lloyd_small_units(lab):
    """Data in small units, where every move is small."""
    lab.compare(1e-5 * LINE, 1e-5 * np.array([[0], [5]]), 10, view=up_to_relabelling)


@checks("lloyd")
def test_lloyd_idle_centres(lab):
    """One centre never gets a row, and one settles at once. The others must still move on."""
    X = np.vstack([cloud(lab, 30, 2), [[60.0, 60.0]]])
    start = np.vstack([[[-90.0, 0.0]], X[-1:], X[0] + (X[:3] - X[0]) / 4])
    lab.compare(X, start, 25, view=up_to_relabelling)


@checks("lloyd")
def test_lloyd_one_cluster_at_first(lab):
    """Every row starts in cluster 0, with another centre or with none. The centre must move."""
    for start in [[[12], [20]], [[1]]]:
        lab.compare(LINE, np.array(start), 10, view=up_to_relabelling)


@checks("lloyd")
def test_lloyd_cluster_empties(lab):
    """The middle centre moves, then loses all of its rows, and stays where it has got to."""
    X, start = np.array([[1], [3], [8], [10]]), np.array([[-1], [6], [12]])
    lab.compare(X, start, 10, view=up_to_relabelling)


@checks("lloyd")
def test_lloyd_rows_swap(lab):
    """Two rows trade clusters, so the sizes stay the same though the run has not settled."""
    X = np.array([[3, 7], [9, 1], [5, 0], [1, 6], [5, 9], [8, 0]])
    lab.compare(X, np.array([[8, 7], [2, 2]]), 10, view=up_to_relabelling)


@checks("kmeans_restarts")
def test_restarts_by_hand(lab):
    """Three pairs of integers on a line, where only one start finds all three."""
    X = np.array([[0], [1], [20], [21], [42], [43]])
    best, stuck, worst = [0, 12, 60], [10, 42, 43], [0, 1, 31]
    for starts in [[worst, best, stuck, worst], [best, worst, stuck]]:
        lab.compare(X, np.array(starts)[:, :, None], 10, view=up_to_relabelling)


@checks("kmeans_restarts", only_failure="tie_goes_to_the_last_run")
def test_restarts_tie(lab):
    """Two different clusterings with the same inertia: the earlier is kept."""
    X, starts = np.array([[0], [4], [8]]), np.array([[[0], [6]], [[2], [8]]])
    lab.compare(X, starts, 5, view=up_to_relabelling)


@checks("kmeans_restarts")
def test_restarts_random(lab):
    """Many starts or one, with runs that settle and runs that are cut short, in large units."""
    for rows, k, n_starts, max_steps in [
        (24, 4, 5, 12),
        (30, 3, 6, 1),
        (25, 5, 6, 2),
        (9, 2, 1, 6),
    ]:
        X = 1000 * cloud(lab, rows, 2)
        starts = X[lab.rng.permutation(rows)[np.arange(n_starts * k) % rows].reshape(n_starts, k)]
        lab.compare(X, starts, max_steps, view=up_to_relabelling)
