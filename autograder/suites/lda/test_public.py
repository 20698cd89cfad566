import numpy as np

from mlex.author import checks

from ..label_cases import shuffled_labels

X_SMALL = np.array([[0.0, 0.0], [2.0, 2.0], [3.0, 1.0], [5.0, 1.0], [4.0, 4.0]])
Y_SMALL = np.array([-1, -1, 1, 1, 1])


def two_clouds(lab, negatives, positives, columns):
    """Correlated, uncentred features. Each is higher on average in the +1 class."""
    y = shuffled_labels(lab, negatives, positives)
    # Orthonormal columns keep the covariance well conditioned wherever it has an inverse. They
    # come from a polar decomposition, which has no signs to choose.
    noise = lab.rng.normal(size=(len(y), columns))
    for label in (-1, 1):
        noise[y == label] -= noise[y == label].mean(axis=0)
    U, _, Vt = np.linalg.svd(noise, full_matrices=False)
    rank = min(columns, len(y) - 2)
    noise = np.sqrt(len(y)) * U[:, :rank] @ Vt[:rank]
    mixing = np.diag(lab.rng.uniform(0.6, 1.8, columns)) + 1 / np.sqrt(columns)
    centre, half_gap = lab.rng.uniform(2, 5, columns), lab.rng.uniform(0.4, 1.2, columns)
    return noise @ mixing + centre + np.outer(y, half_gap), y


def problems(lab):
    """Tall, wide, unregularized and integer problems. Equal classes or lam = 1 would hide slips."""
    found = [
        (*two_clouds(lab, negatives, positives, columns), lam)
        for negatives, positives, columns, lam in [(3, 8, 3, 0.3), (5, 2, 12, 3.0), (9, 4, 2, 0.0)]
    ]
    X, y = two_clouds(lab, 4, 6, 4)
    return [*found, (np.round(4 * X).astype(int), y, 10.0)]


def compare_direction(lab, *arguments):
    """Up to length and sign: both answers are divided by the same, large, entry of their own."""
    j = int(np.abs(lab.reference("lda_direction", *arguments)).argmax())
    lab.compare(*arguments, view=lambda w: {f"w ÷ w[{j}]": w / w[j]})


@checks("pooled_covariance")
def test_covariance_by_hand(lab):
    """Five rows and two features, small enough to do by hand."""
    lab.compare(X_SMALL, Y_SMALL, expected=np.array([[4.0, 2.0], [2.0, 8.0]]) / 3)


@checks("pooled_covariance")
def test_covariance_random(lab):
    """Classes of unequal size in shuffled order: tall, wide and as integers."""
    for X, y, _ in problems(lab):
        lab.compare(X, y)


@checks("fisher_ratio", "lda_threshold")
def test_given_direction_by_hand(lab):
    """Five rows and two features, small enough to do by hand."""
    expected = {"fisher_ratio": 2.7, "lda_threshold": 4.098966426}[lab.function]
    lab.compare(np.array([2.0, 0.0]), X_SMALL, Y_SMALL, 2.0, expected=expected)


@checks("fisher_ratio", "lda_threshold")
def test_given_direction_random(lab):
    """Directions of any length that point either way: tall, wide, with lam = 0 and as integers."""
    for (X, y, lam), length in zip(problems(lab), [1, -0.2, -1, 5]):
        w = length * lab.rng.uniform(0.5, 2, X.shape[1])
        # A threshold may happen to be near 0, where rounding is set by the size of w.
        scale = abs(length) if lab.function == "lda_threshold" else 0.0
        lab.compare(w.astype(X.dtype), X, y, lam, scale=scale)


@checks("lda_direction")
def test_direction_by_hand(lab):
    """Five rows and two features, small enough to do by hand."""
    compare_direction(lab, X_SMALL, Y_SMALL, 2.0)


@checks("lda_direction")
def test_direction_random(lab):
    """Correlated features: tall, wide, with lam = 0 and as integers."""
    for X, y, lam in problems(lab):
        compare_direction(lab, X, y, lam)


@checks("lda_predict")
def test_predict_by_hand(lab):
    """Three new rows, and then a single one, small enough to do by hand."""
    X_test = np.array([[1.5, 1.0], [2.3, 1.5], [5.0, 0.0]])
    lab.compare(X_SMALL, Y_SMALL, X_test, 2.0, expected=np.array([-1, 1, 1]))
    lab.compare(X_SMALL, Y_SMALL, np.array([[0, 3]]), 2.0, expected=np.array([-1]))


@checks("lda_predict")
def test_predict_random(lab):
    """New rows near the boundary and far from it: tall, wide, with lam = 0 and as integers."""
    for X, y, lam in problems(lab):
        pool = X.mean(axis=0) + X.std() * lab.rng.normal(size=(150, X.shape[1]))
        odds = np.abs(lab.reference("lda_log_odds", X, y, pool, lam))
        # The nearest rows show a small shift of the boundary. A near tie would show rounding.
        nearest = [row for row in np.argsort(odds) if odds[row] > 1e-3]
        lab.compare(X, y, pool[nearest[:12] + nearest[12::6]], lam)
