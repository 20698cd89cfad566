import numpy as np

from mlex.author import checks

from ..scan_cases import two_classes

A_SMALL, B_SMALL = np.array([[1.0, 2.0], [0.0, -1.0]]), np.array([[1.0, 2.0], [3.0, 1.0], [0, 1]])
# One feature, with training rows 0, 1 and 5, and test rows 3 and 6.
K_TRAIN, K_TEST = np.outer([0.0, 1, 5], [0, 1, 5]), np.outer([3.0, 6], [0, 1, 5])


def row_pairs(lab):
    """Equal sizes would hide a transpose, so they come only once, with different rows."""
    for p, m, n in [(3, 5, 2), (4, 2, 11), (1, 6, 3), (4, 4, 1)]:
        X = two_classes(lab, p + m, n)[0]
        yield X[:p], X[p:]
    yield lab.rng.integers(-3, 4, (2, 4)), lab.rng.integers(-3, 4, (3, 4))


def gram_problems(lab):
    """(K_train, K_test, y, lam): wide, singular, RBF and integer. The classes are unbalanced."""
    for m, p, n, gamma, lam in [(5, 3, 12, 0, 3.0), (7, 7, 2, 0, 0.3), (9, 1, 3, 0.2, 0.1)]:
        X, y = two_classes(lab, m, n)
        rows = np.vstack([X, lab.rng.normal(3, 1, (p, n))])
        kernel = ("rbf_gram", rows, X, gamma) if gamma else ("linear_gram", rows, X)
        K = lab.reference(*kernel)
        yield K[:m], K[m:], y, lam
    rows = lab.rng.integers(-2, 7, (9, 6))
    K = lab.reference("linear_gram", rows, rows[:7]).astype(int)
    yield K[:7], K[7:], two_classes(lab, 7, 1)[1], 2.5


@checks("linear_gram")
def test_linear_by_hand(lab):
    """Two rows against three, small enough to do by hand."""
    lab.compare(A_SMALL, B_SMALL, expected=np.array([[5.0, 5, 2], [-2, -1, -1]]))


@checks("rbf_gram")
def test_rbf_by_hand(lab):
    """Two rows against three, small enough to do by hand. Equal rows have similarity 1."""
    lab.compare(A_SMALL, B_SMALL, 0.1, expected=np.exp([[0, -0.5, -0.2], [-1, -1.3, -0.4]]))


@checks("linear_gram", "rbf_gram")
def test_gram_random(lab):
    """Tall and wide data, a single row, and integers."""
    for A, B in list(row_pairs(lab)):
        gamma = (0.15 / A.shape[1],) if lab.function == "rbf_gram" else ()
        lab.compare(A, B, *gamma)


@checks("rbf_gram")
def test_rbf_with_itself(lab):
    """Rows against themselves, where rounding can push a squared distance below 0."""
    X = 7 * two_classes(lab, 9, 5)[0]
    lab.compare(X, X, 0.002)


@checks("dual_coefficients")
def test_dual_by_hand(lab):
    """Two rows, small enough to do by hand."""
    K = np.array([[2.0, 1.0], [1.0, 5.0]])
    lab.compare(K, np.array([1, -1]), 3.0, expected=np.array([9, -6]) / 39)


@checks("wide_ridge_weights")
def test_weights_by_hand(lab):
    """Two rows and three features, small enough to do by hand."""
    X = np.array([[1.0, 1.0, 0.0], [0.0, 1.0, 2.0]])
    lab.compare(X, np.array([1, -1]), 3.0, expected=np.array([9, 3, -12]) / 39)


@checks("wide_ridge_weights")
def test_weights_random(lab):
    """The weights are those of ordinary ridge, on wide, tall and integer data."""
    for rows, columns, lam in [(5, 14, 10.0), (7, 30, 0.3), (8, 3, 3.0)]:
        lab.compare(*two_classes(lab, rows, columns), lam)
    lab.compare(lab.rng.integers(0, 9, (4, 7)), np.array([1, -1, -1, -1]), 2.5)


@checks("wide_ridge_weights")
def test_weights_of_a_whole_scan(lab):
    """30,000 features, far too many for an N×N array."""
    X, y = two_classes(lab, 3, 10)
    w = lab.reference("wide_ridge_weights", X, y, 0.5)
    if lab.compare(X, y, 0.5):
        # Copies of a feature share its weight equally, if lam grows with their number.
        wide = lab.attempt(lab.function, np.tile(X, 3000), y, 1500.0, shape=(30_000,))
        if wide is None:
            lab.fail(
                "It works on 10 features, but gives no weights for 30,000. An N×N array, such as "
                "XᵀX, would take 7 GB there. Solve the M×M system."
            )
        lab.expect(wide, np.tile(w, 3000) / 3000, "w, for 30,000 features")


@checks("centre_grams")
def test_centre_by_hand(lab):
    """One feature, with training rows 0, 1 and 5 and test rows 3 and 6."""
    train, test = [-2.0, -1.0, 3.0], [1.0, 4.0]
    lab.compare(K_TRAIN, K_TEST, expected=(np.outer(train, train), np.outer(test, train)))


@checks("kernel_ridge_scores")
def test_scores_by_hand(lab):
    """One feature, with training rows 0, 1 and 5 and test rows 3 and 6."""
    expected = np.array([1, 4]) * 6 / 20 - 1 / 3
    lab.compare(K_TRAIN, K_TEST, np.array([-1, -1, 1]), 6.0, expected=expected)


@checks("dual_coefficients", "centre_grams", "kernel_ridge_scores")
def test_from_grams_random(lab):
    """Linear and RBF kernels, a singular Gram matrix, one test row or many, and integers."""
    for K_train, K_test, y, lam in list(gram_problems(lab)):
        if lab.function == "dual_coefficients":
            lab.compare(K_train, y, lam)
        elif lab.function == "centre_grams":
            lab.compare(K_train, K_test)
        else:
            # A lone score may happen to be near 0, where rounding is set by the labels.
            lab.compare(K_train, K_test, y, lam, scale=1.0)
