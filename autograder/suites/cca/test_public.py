import numpy as np

from mlex.author import checks

from ..multivariate_cases import as_counts, correlated, orthonormal, outcomes_of, up_to_shared_signs

UP_TO_SIGNS = up_to_shared_signs("A", "B")


def problems(lab, extra_rows=0):
    """Tall with no penalty, tall with one, wide on either side, and integers."""
    for rows, n, q, k, lam, convert in [
        (14, 5, 3, 2, 0.0, np.asarray),
        (11, 2, 5, 2, 3.0, np.asarray),
        (7, 10, 4, 3, 10.0, np.asarray),
        (6, 3, 8, 1, 0.3, np.asarray),
        (9, 4, 2, 2, 300.0, as_counts),
    ]:
        X = correlated(lab, rows + extra_rows, n)
        yield convert(X), convert(outcomes_of(lab, X, q)), k, lam


@checks("paired_correlations")
def test_correlations_by_hand(lab):
    """Three rows, small enough to do by hand."""
    U, V = np.array([[1, 0], [2, 4], [3, 8]]), np.array([[10, 7], [30, 6], [20, 5]])
    lab.compare(U, V, expected=np.array([0.5, -1.0]))


@checks("paired_correlations")
def test_correlations_random(lab):
    """Uncentred columns in unequal units: many or one, and more columns than rows."""
    for rows, k in [(9, 3), (6, 1), (4, 7)]:
        lab.compare(correlated(lab, rows, k), lab.rng.normal(30, 9, (rows, k)), scale=1.0)


@checks("inverse_square_root")
def test_root_by_hand(lab):
    """An integer matrix with eigenvalues 16 and 4, small enough to do by hand."""
    lab.compare(np.array([[10, 6], [6, 10]]), expected=np.array([[3, -1], [-1, 3]]) / 8)


@checks("inverse_square_root")
def test_root_random(lab):
    """Matrices of several sizes, in large units and in small."""
    for size, unit in [(3, 1.0), (5, 40.0), (1, 2.0), (4, 1e-5)]:
        factor = orthonormal(lab, size, size) * lab.rng.uniform(0.3, 3, size)
        lab.compare(unit * (factor @ factor.T))


@checks("inverse_square_root", only_failure="eigenvectors_not_orthogonal")
def test_root_repeated_eigenvalues(lab):
    """Repeated eigenvalues, as a penalty gives when there are more features than rows."""
    for size in [6, 7, 9]:
        factor = orthonormal(lab, size, size) * np.r_[5, 3, np.full(size - 2, 2)]
        lab.compare(factor @ factor.T)


@checks("inverse_square_root")
def test_root_is_symmetric(lab):
    """Many matrices whiten C, but R is the symmetric one."""
    factor = orthonormal(lab, 3, 3) * [1, 2, 3]
    C = factor @ factor.T
    R = lab.array(lab.call(C), "R", 3, 3)
    whitens = any(np.allclose(each.T @ C @ each, np.eye(3)) for each in (R, R.T))
    if whitens and not np.allclose(R, R.T, atol=1e-6):
        lab.fail("Your R whitens C, with its transpose on the other side, but is not symmetric.")


@checks("canonical_directions")
def test_directions_by_hand(lab):
    """One feature on each side, small enough to do by hand."""
    X, Y = np.array([[1.0], [3.0]]), np.array([[7.0], [1.0]])
    expected = np.array([[1 / 8**0.5]]), np.array([[-0.25]])
    lab.compare(X, Y, 1, 14.0, expected=expected, view=UP_TO_SIGNS)


@checks("canonical_directions")
def test_directions_random(lab):
    """With a penalty and without, with more features than rows, and integers."""
    for X, Y, k, lam in problems(lab):
        lab.compare(X, Y, k, lam, view=UP_TO_SIGNS)


@checks("canonical_directions")
def test_directions_signs(lab):
    """The signs within each pair go together, so that its variates correlate positively."""
    X = correlated(lab, 20, 8)
    Y = outcomes_of(lab, X, 6)
    expected = np.vstack(lab.reference("canonical_directions", X, Y, 4, 3.0))
    A, B = lab.parts(lab.call(X, Y, 4, 3.0), "A", "B")
    got = np.vstack([lab.array(A, "A", 8, 4), lab.array(B, "B", 6, 4)])
    x_signs, y_signs = (np.sign(part.sum(axis=0)) for part in np.split(got * expected, [8]))
    crossed = np.flatnonzero(x_signs != y_signs).tolist()
    if crossed and np.allclose(np.abs(got), np.abs(expected), atol=1e-6):
        lab.fail(f"The signs disagree in columns {crossed} of A and B.", "signs_chosen_separately")


@checks("cca_train_test")
def test_held_out_by_hand(lab):
    """One feature on each side, whose relation turns round in the test rows."""
    X, Y = np.array([[1], [2], [3], [4], [5]]), np.array([[1], [3], [2], [9], [6]])
    lab.compare(X, Y, np.arange(5) > 2, 1, 2.0, expected=(np.array([0.5]), np.array([-1.0])))


@checks("cca_train_test")
def test_held_out_random(lab):
    """Scattered test rows, with a penalty and without, with many features, and integers."""
    for X, Y, k, lam in problems(lab, extra_rows=5):
        lab.compare(X, Y, lab.rng.permutation(len(X)) < 5, k, lam, scale=1.0)


@checks("cca_train_test")
def test_held_out_order(lab):
    """With a strong penalty, the first pair need not be the best correlated. It stays first."""
    train = orthonormal(lab, 9, 4, centred=True)
    X = np.vstack([train[:, :2], lab.rng.normal(size=(5, 2))])
    Y = np.vstack([train[:, :2] + train[:, 2:] * [1, 0.2], lab.rng.normal(size=(5, 2))])
    lab.compare(X * [9, 1] + 3, Y * [7, 1] + 5, np.arange(14) >= 9, 2, 10.0, scale=1.0)


@checks("perfect_pairs")
def test_perfect_by_hand(lab):
    """A few rows, with too few features to force a match, just enough, and far too many."""
    for n, q, count in [(3, 2, 1), (2, 2, 0), (1, 1, 0), (9, 2, 2), (3, 7, 3), (8, 6, 4)]:
        lab.compare(5, n, q, expected=count)
    lab.compare(6, 4, 3, expected=2)


@checks("perfect_pairs")
def test_perfect_random(lab):
    """Larger studies, with fewer features than rows and with more."""
    for low, high in [([30, 18, 22], [40, 29, 29]), ([20, 50, 5], [40, 70, 19]), ([9, 45, 45], 45)]:
        lab.compare(*lab.rng.integers(low, high, endpoint=True).tolist())
