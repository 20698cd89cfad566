import numpy as np

from mlex.author import checks

from ..multivariate_cases import as_counts, correlated, orthonormal, signs_of

X_SMALL = np.array([[7.0, 10.0], [-5.0, -6.0], [5.0, -1.0], [-3.0, 5.0]])


def axes_up_to_sign(result):
    mean, W, variances = result
    return {"mean": mean, "W (up to sign)": W * signs_of(W), "variances": variances}


def tied_axes_up_to_rotation(result):
    """The second and third columns are tied, so only their plane is fixed."""
    mean, W, variances = result
    return {
        "mean": mean,
        "the first column of W (up to sign)": W[:, 0] * signs_of(W[:, 0]),
        "the plane of the tied columns of W": W[:, 1:] @ W[:, 1:].T,
        "variances": variances,
    }


def problems(lab):
    """Tall and wide, some components and all of them, two rows, and integers."""
    shapes = [(9, 4, 2), (5, 12, 3), (8, 3, 3), (7, 5, 1), (2, 3, 1)]
    drawn = [(correlated(lab, rows, columns), k) for rows, columns, k in shapes]
    return [*drawn, (as_counts(correlated(lab, 6, 4)), 2)]


def are_same_axes(one, other):
    """Whether two square arrays have the same unit columns, in any order and with any signs."""
    overlaps = np.abs(one.T @ other)
    return np.allclose(overlaps.max(axis=0), 1) and np.allclose(overlaps.sum(axis=1), 1)


@checks("principal_axes")
def test_axes_by_hand(lab):
    """Four rows in the plane, small enough to do by hand."""
    expected = np.array([1.0, 2.0]), np.array([[0.6], [0.8]]), np.array([50.0])
    lab.compare(X_SMALL, 1, expected=expected, view=axes_up_to_sign)


@checks("principal_axes")
def test_axes_random(lab):
    """Correlated features, more of them than rows, and integers. Either sign is right."""
    for X, k in problems(lab):
        lab.compare(X, k, view=axes_up_to_sign)


@checks("principal_axes", only_failure="tied_axes_not_perpendicular")
def test_axes_tied(lab):
    """Two equal variances: any perpendicular pair of directions in their plane is right."""
    for columns in [5, 6, 11]:
        X = correlated(lab, 9, columns, spreads=[3.0, 2.0, 2.0, 0.5])
        lab.compare(X, 3, view=tied_axes_up_to_rotation)


@checks("principal_axes")
def test_axes_are_columns(lab):
    """With every component kept, the axes are the columns of W, and not its rows."""
    X = correlated(lab, 10, 4)
    axes = lab.reference("principal_axes", X, 4)[1]
    W = lab.array(lab.parts(lab.call(X, 4), "mean", "W", "variances")[1], "W", 4, 4)
    if not are_same_axes(W, axes):
        if are_same_axes(W.T, axes) or are_same_axes(W.T[::-1], axes):
            lab.fail("With k = N, the rows of your W hold the axes.", "axes_along_the_wrong_index")
        lab.fail("The columns of W are not the principal axes, in any order or with any signs.")


@checks("explained_shares")
def test_shares_by_hand(lab):
    """Variances of 50 and 12.5, small enough to do by hand."""
    lab.compare(X_SMALL, 1, expected=np.array([0.8]))


@checks("explained_shares")
def test_shares_random(lab):
    """Some of the components or all, with more features than rows, and integers."""
    for X, k in problems(lab):
        lab.compare(X, k)


@checks("components_needed")
def test_needed_by_hand(lab):
    """Four variances, small enough to do by hand, with a share that is reached exactly."""
    variances = np.array([8, 4, 3, 1])
    for share, k in [(0.8, 3), (0.75, 2), (0.3, 1), (0.99, 4)]:
        lab.compare(variances, share, expected=k)


@checks("components_needed")
def test_needed_random(lab):
    """Long lists of variances, in large units and in small."""
    for unit in [0.001, 1.0, 300.0, 7.0]:
        variances = unit * np.sort(lab.rng.exponential(size=40))[::-1]
        lab.compare(variances, lab.rng.uniform(0.4, 0.95))


@checks("pca_encode", "pca_decode")
def test_given_axes_by_hand(lab):
    """Two rows and one direction, small enough to do by hand."""
    X, scores = np.array([[4.0, 6.0], [7.0, 10.0]]), np.array([[5.0], [10.0]])
    given, wanted = (X, scores) if lab.function == "pca_encode" else (scores, X)
    lab.compare(given, np.array([1.0, 2.0]), np.array([[0.6], [0.8]]), expected=wanted)


@checks("pca_encode", "pca_decode")
def test_given_axes_random(lab):
    """A mean and axes that come from other rows, for many rows or one, and integers."""
    for rows, columns, k, kind in [(6, 4, 2, float), (1, 7, 3, float), (5, 3, 3, int)]:
        given = lab.rng.normal(2, 9, (rows, columns if lab.function == "pca_encode" else k))
        lab.compare(
            given.astype(kind), lab.rng.uniform(2, 6, columns), orthonormal(lab, columns, k)
        )


@checks("pca_test_loss")
def test_loss_by_hand(lab):
    """Training rows along one feature, small enough to do by hand."""
    X_train = np.array([[0.0, 1.0], [2.0, 1.0], [7.0, 1.0]])
    lab.compare(X_train, np.array([[5.0, 3.0], [1.0, 5.0]]), 1, expected=10.0)


@checks("pca_test_loss")
def test_loss_random(lab):
    """Test rows that lie apart from the training rows, many or one, as floats and as integers."""
    for rows, test_rows, columns, k in [(8, 5, 4, 2), (5, 7, 11, 3), (6, 1, 5, 1)]:
        lab.compare(correlated(lab, rows, columns), lab.rng.normal(5, 2, (test_rows, columns)), k)
    lab.compare(as_counts(correlated(lab, 7, 5)), as_counts(correlated(lab, 4, 5)), 2)
