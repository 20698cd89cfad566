import numpy as np

from mlex.author import checks

from ..label_cases import shuffled_labels, true_and_predicted

GEOMETRY = ("linear_scores", "linear_labels", "hyperplane_distances", "nearest_boundary_points")
ACCURACIES = ("label_accuracy", "balanced_label_accuracy")


def signed(lab, low, high, size):
    return lab.rng.uniform(low, high, size) * lab.rng.choice([-1, 1], size)


@checks(*GEOMETRY)
def test_geometry_by_hand(lab):
    """Three rows and two features, small enough to do by hand."""
    X = np.array([[4.0, 1.0], [2.0, 2.0], [3.5, 2.5]])
    expected = {
        "linear_scores": [7.0, -4.0, 0.5],
        "linear_labels": [1, -1, 1],
        "hyperplane_distances": [1.4, -0.8, 0.1],
        "nearest_boundary_points": [[2.88, 1.84], [2.64, 1.52], [3.42, 2.56]],
    }
    lab.compare(-6.0, np.array([4.0, -3.0]), X, expected=np.array(expected[lab.function]))


@checks(*GEOMETRY)
def test_geometry_random(lab):
    """Tall and wide data, a single row, a single feature, and integers."""
    for rows, columns, size in [(30, 3, 1.0), (5, 9, 0.01), (1, 4, 20.0), (12, 1, 0.3)]:
        w0, w = size * signed(lab, 0.5, 1.5, 1)[0], size * signed(lab, 0.5, 2, columns)
        lab.compare(float(w0), w, lab.rng.normal(0, 2, (rows, columns)), scale=min(size, 1))
    # Even weights and an odd intercept keep every row off the boundary.
    lab.compare(3, 2 * signed(lab, 1, 5, 2).astype(int), lab.rng.integers(-4, 5, (9, 2)))
    lab.compare(0.5, np.array([2, -1]), np.array([[1, 2], [0, 1], [3, 1]]))


@checks(*GEOMETRY)
def test_on_the_boundary(lab):
    """Two of the rows lie exactly on the boundary."""
    X = np.array([[1.0, 1.0], [0.0, 0.0], [5.0, -1.0], [2.0, 2.0]])
    lab.compare(-3.0, np.array([1.0, 2.0]), X)


@checks(*ACCURACIES)
def test_accuracy_by_hand(lab):
    """Five rows, small enough to do by hand."""
    y, predicted = np.array([1, -1, -1, -1, -1]), np.array([1, 1, -1, 1, -1])
    lab.compare(y, predicted, expected=0.6 if lab.function == "label_accuracy" else 0.75)


@checks(*ACCURACIES)
def test_accuracy_random(lab):
    """Errors of both kinds, with labels as integers and as floats."""
    for dtype in (int, int, float):
        lab.compare(*true_and_predicted(lab, dtype))


@checks(*ACCURACIES)
def test_accuracy_extremes(lab):
    """A classifier that always answers −1, one that is always right, and one always wrong."""
    y = shuffled_labels(lab, 9, 2)
    for predicted in (np.full(11, -1), y.copy(), -y):
        lab.compare(y, predicted)
