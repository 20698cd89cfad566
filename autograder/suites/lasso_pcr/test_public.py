import numpy as np

from mlex.author import checks

# Its mean is (10, 20), and its scores are the columns of T_SMALL.
X_SMALL = np.array([[16.0, 28.0], [4.0, 12.0], [14.0, 17.0], [6.0, 23.0]])
MEAN, COMPONENTS = np.array([10.0, 20.0]), np.array([[0.6, 0.8], [0.8, -0.6]])
T_SMALL = np.array([[10.0, 0.0], [-10.0, 0.0], [0.0, 5.0], [0.0, -5.0]])
Y_SMALL = np.array([1.0, 25.0, 8.0, 2.0])


def data(lab, rows, columns, integers=False):
    """Correlated, uncentred features of unequal spread, and a target that depends on them."""
    X = lab.rng.normal(size=(rows, columns)) * np.linspace(3, 1, columns)
    X = X + lab.rng.normal(size=(rows, 1)) + lab.rng.uniform(2, 6, columns)
    y = X @ np.resize([1.5, -1.0], columns) + lab.rng.normal(9, 1, rows)
    return (np.rint(20 * X).astype(int), np.rint(y).astype(int)) if integers else (X, y)


def other_basis(lab, columns, k):
    return lab.reference("pcr_basis", data(lab, 9, columns)[0], k)


def up_to_signs(basis):
    mean, components = basis
    largest = components[np.arange(len(components)), np.abs(components).argmax(axis=1)]
    return {"mean": mean, "components, up to sign": components * np.sign(largest)[:, None]}


@checks("pcr_basis")
def test_basis_by_hand(lab):
    """Four points on a cross, whose long arm is the first component."""
    lab.compare(X_SMALL, 1, expected=(MEAN, COMPONENTS[:1]), view=up_to_signs)


@checks("pcr_basis")
def test_basis_random(lab):
    """Tall and wide data, with some components or all, and integers."""
    for rows, columns, k in [(9, 4, 2), (5, 8, 3), (11, 3, 3)]:
        lab.compare(data(lab, rows, columns)[0], k, view=up_to_signs)
    lab.compare(data(lab, 8, 5, integers=True)[0], 2, view=up_to_signs)


@checks("pcr_scores")
def test_scores_by_hand(lab):
    """Two rows and one component, small enough to do by hand."""
    X = np.array([[16.0, 28.0], [5.0, 20.0]])
    lab.compare(X, MEAN, COMPONENTS[:1], expected=np.array([[10.0], [-3.0]]))


@checks("pcr_scores")
def test_scores_random(lab):
    """A basis that comes from other rows, for many rows or one, as floats and as integers."""
    for rows, columns, k in [(6, 4, 2), (1, 5, 3), (5, 3, 3)]:
        lab.compare(data(lab, rows, columns)[0], *other_basis(lab, columns, k))
    lab.compare(data(lab, 3, 6, integers=True)[0], *other_basis(lab, 6, 2))


@checks("lasso_on_scores")
def test_lasso_by_hand(lab):
    """Two components, of which the lasso drops one, small enough to do by hand."""
    lab.compare(T_SMALL, Y_SMALL, 10.0, expected=(9.0, np.array([-1.0, 0.0])))


@checks("lasso_on_scores")
def test_lasso_random(lab):
    """Weak and strong penalties, lam = 0, and integers."""
    for rows, k, lam in [(9, 3, 0.4), (12, 5, 2.5), (6, 2, 0.0)]:
        X, y = data(lab, rows, 6)
        T = lab.reference("pcr_scores", X, *lab.reference("pcr_basis", X, k))
        lab.compare(T, y, lam, scale=1.0)
    lab.compare(T_SMALL.astype(int), lab.rng.permutation(30)[:4], 0.7, scale=1.0)


@checks("pcr_weight_map")
def test_map_by_hand(lab):
    """One component and two features, small enough to do by hand."""
    lab.compare(9.0, np.array([-5.0]), MEAN, COMPONENTS[:1], expected=(119.0, np.array([-3, -4])))


@checks("pcr_weight_map")
def test_map_random(lab):
    """Some components or all, with weights as floats and as integers."""
    for columns, k in [(5, 2), (8, 4), (3, 3)]:
        b0, b = float(lab.rng.uniform(2, 9)), lab.rng.normal(0, 2, k)
        lab.compare(b0, b, *other_basis(lab, columns, k), scale=1.0)
    lab.compare(4, lab.rng.integers(1, 9, 3), *other_basis(lab, 4, 3), scale=1.0)


@checks("lasso_pcr_fit")
def test_fit_by_hand(lab):
    """Four points on a cross, small enough to do by hand."""
    lab.compare(X_SMALL, Y_SMALL, 2, 10.0, expected=(31.0, np.array([-0.6, -0.8])))


@checks("lasso_pcr_fit")
def test_fit_drops_the_first_component(lab):
    """The target follows the cross's short arm, so only the second component is kept."""
    lab.compare(X_SMALL, np.array([8.0, 9.0, 21.0, 2.0]), 2, 10.0)


@checks("lasso_pcr_fit")
def test_fit_random(lab):
    """Tall and wide data, with some components or all, with lam = 0 and with integers."""
    for rows, columns, k, lam in [(10, 4, 2, 0.4), (6, 9, 4, 1.5), (8, 3, 3, 0.0)]:
        lab.compare(*data(lab, rows, columns), k, lam, scale=1.0)
    lab.compare(*data(lab, 9, 5, integers=True), 3, 6.5, scale=1.0)


@checks("lasso_pcr_cv_mse")
def test_cv_by_hand(lab):
    """One fold, trained on the four points of a cross and tested on two others."""
    X, y = np.vstack([X_SMALL, [[15, 10], [25, 20]]]), np.append(Y_SMALL, [12, 4])
    lab.compare(X, y, [(np.arange(4), np.array([4, 5]))], 1, 10.0, expected=np.array([10.0]))


@checks("lasso_pcr_cv_mse")
def test_cv_random(lab):
    """Uneven folds on tall and wide data, with integers, and with rows that a fold leaves out."""
    for rows, columns, count, gap in [(13, 5, 3, 0), (11, 12, 4, 0), (15, 4, 2, 1)]:
        order = lab.rng.permutation(rows)
        tests = np.array_split(order, count)
        folds = [(order[~np.isin(order, test)][gap:], test) for test in tests]
        lab.compare(*data(lab, rows, columns, integers=gap > 0), folds, 3, 0.6)
