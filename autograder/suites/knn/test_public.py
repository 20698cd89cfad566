import numpy as np

from mlex.author import checks

from ..scan_cases import study, two_classes


def splits(lab):
    """(X_train, y_train, X_query, k). The classes overlap, so that every vote matters."""
    for m, p, n, k in [(13, 24, 3, 3), (11, 22, 16, 4), (9, 20, 2, 1), (8, 1, 1, 8)]:
        X, y = two_classes(lab, m + p, n, apart=0.0)
        X = X * lab.rng.permutation(np.linspace(1, 4, n))
        yield X[:m], y[:m], X[m:], k
    counts = lab.rng.integers(0, 5000, (32, 3))
    yield counts[:14], two_classes(lab, 14, 1)[1], counts[14:], 5


@checks("knn_distances")
def test_distances_by_hand(lab):
    """Two query rows and three training rows, small enough to do by hand."""
    X_query, X_train = np.array([[0.0, 0], [6, 0]]), np.array([[3.0, 4], [6, 8], [0, 0]])
    lab.compare(X_query, X_train, expected=np.array([[5.0, 10, 0], [5, 8, 6]]))


@checks("knn_distances")
def test_distances_random(lab):
    """Tall and wide data, a single query row, and integers."""
    for X_train, _, X_query, _ in list(splits(lab)):
        lab.compare(X_query[:4], X_train)


@checks("knn_distances", only_failure="equal_rows_give_nan")
def test_distances_between_equal_rows(lab):
    """A row is at distance 0 from itself, whatever the rounding."""
    X = two_classes(lab, 24, 19)[0]
    lab.compare(X, X)


@checks("knn_neighbours")
def test_neighbours_by_hand(lab):
    """Two query rows, small enough to do by hand."""
    D = np.array([[4.0, 1.5, 9.0, 0.5, 7.0], [2.0, 8.0, 3.0, 6.0, 0.0]])
    lab.compare(D, 3, expected=np.array([[3, 1, 0], [4, 0, 2]]))


@checks("knn_neighbours")
def test_neighbours_random(lab):
    """One neighbour, several and all, from floats and from integers, without ties."""
    for p, m, k in [(3, 7, 1), (6, 4, 4), (1, 9, 5), (2, 300, 120)]:
        lab.compare(lab.rng.uniform(0, 5, (p, m)), k)
    lab.compare(lab.rng.permutation(32).reshape(4, 8), 3)


@checks("knn_neighbours", only_failure="ties_in_another_order")
def test_neighbours_ties(lab):
    """Of rows at equal distances, the lower index comes first, in short rows and in long ones."""
    lab.compare(np.array([[2.0, 1.0, 2.0, 1.0, 2.0]]), 3)
    lab.compare(lab.rng.integers(1, 4, (2, 40)) / 2, 18)


@checks("knn_vote")
def test_vote_by_hand(lab):
    """Three rows of three votes, small enough to do by hand."""
    lab.compare(np.array([[1, -1, -1], [1, 1, 1], [-1, 1, 1]]), expected=np.array([-1, 1, 1]))


@checks("knn_vote")
def test_vote_random(lab):
    """One voter or many, and a single row."""
    for p, k in [(9, 1), (30, 5), (1, 3), (24, 7)]:
        lab.compare(lab.rng.choice([-1, 1], (p, k)))


@checks("knn_vote", only_failure="another_tie_rule")
def test_vote_ties(lab):
    """On a tie, and only then, the nearest neighbour's label wins."""
    votes = np.array([[1, -1, -1, 1], [1, -1, 1, -1], [1, 1, -1, -1], [1, -1, -1, -1]])
    lab.compare(np.vstack([votes, -votes]))
    lab.compare(lab.rng.choice([-1, 1], (20, 6)))


@checks("knn_predict")
def test_predict_by_hand(lab):
    """One feature, small enough to do by hand."""
    X_train, y_train = np.array([[0.0], [2], [3], [7], [9]]), np.array([1, -1, -1, 1, 1])
    lab.compare(X_train, y_train, np.array([[0.5], [8.5]]), 3, expected=np.array([-1, 1]))


@checks("knn_predict")
def test_predict_random(lab):
    """Odd and even k, tall and wide data, a single query row, and integers."""
    for split in list(splits(lab)):
        lab.compare(*split)


@checks("knn_predict")
def test_predict_training_rows(lab):
    """With k = 1, each training row gets its own label back."""
    X, y = two_classes(lab, 15, 4, apart=0.0)
    lab.compare(X, y, X, 1)


@checks("knn_predict", "knn_held_out_labels")
def test_equal_distances(lab):
    """Of rows at equal distances, the lower index counts as nearer."""
    X, y = lab.rng.integers(0, 16, (60, 1)), two_classes(lab, 60, 1)[1]
    if lab.function == "knn_predict":
        lab.compare(X, y, np.arange(-1, 17)[:, None], 2)
    else:
        lab.compare(X, y, lab.rng.permutation(60) % 4, 2)


@checks("knn_held_out_labels")
def test_held_out_by_hand(lab):
    """Three subjects and one feature, small enough to do by hand."""
    X, y = np.array([[0.0], [5], [1], [6], [8]]), np.array([1, -1, 1, -1, 1])
    lab.compare(X, y, np.array([0, 1, 0, 1, 2]), 1, expected=np.array([-1, 1, -1, 1, -1]))


@checks("knn_held_out_labels")
def test_held_out_random(lab):
    """Subjects with unequal numbers of rows, in no order, as floats and as integers."""
    for scans, n, k in [([5, 3, 6, 4, 5], 30, 3), ([7, 1, 8, 6], 2, 4)]:
        lab.compare(*study(lab, scans, n), k)
    X, y, subjects = study(lab, [4, 5, 3, 6, 4], 3)
    lab.compare(np.round(1000 * X).astype(int), y, subjects, 5)


@checks("knn_held_out_labels")
def test_held_out_one_row_each(lab):
    """When every row is a subject of its own, this is leave-one-out."""
    lab.compare(*study(lab, [1] * 17, 3), 1)


@checks("knn_held_out_labels")
def test_held_out_every_other_row_votes(lab):
    """k takes in all rows of the other subject, however far away, and still none of one's own."""
    X, y = np.array([[0.0], [9], [1], [7], [3], [12]]), np.array([1, -1, 1, 1, -1, -1])
    for unit in [1.0, 1e12]:
        lab.compare(unit * X, y, np.array([4, 2, 4, 2, 4, 2]), 3)
