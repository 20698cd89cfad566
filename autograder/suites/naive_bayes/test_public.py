import numpy as np

from mlex.author import checks

from ..scan_cases import two_classes

SMALL_MODEL = (
    np.array([0.8, 0.2]),
    np.array([[0.0, 1, 2], [2, 1, 0]]),
    np.array([[1.0] * 3, [4] * 3]),
)


def model_and_rows(lab, rows, columns):
    """(priors, means, variances, X). The classes overlap, so that every term affects the labels."""
    prior = lab.rng.uniform(0.25, 0.35)
    means = lab.rng.uniform(1, 4, columns) + lab.rng.normal(0, columns**-0.5, (2, columns))
    variances = lab.rng.uniform(2, 5, columns) * np.array([[1 + 2 / columns], [1]])
    X = means.mean(axis=0) + lab.rng.normal(size=(rows, columns)) * np.sqrt(variances[1])
    return np.array([1 - prior, prior]), means, variances, X


@checks("naive_bayes_fit")
def test_fit_by_hand(lab):
    """Five rows and one feature, small enough to do by hand."""
    X, y = np.array([[7.0], [0.0], [11.0], [0.0], [3.0]]), np.array([1, -1, 1, -1, -1])
    expected = np.array([0.6, 0.4]), np.array([[1.0], [9.0]]), np.array([[2.5], [4.5]])
    lab.compare(X, y, 0.5, expected=expected)


@checks("naive_bayes_fit")
def test_fit_random(lab):
    """Tall and wide data in very different units, and integers."""
    for rows, columns, smoothing in [(11, 3, 0.002), (7, 12, 0.3)]:
        X, y = two_classes(lab, rows, columns)
        X = X * 10.0 ** lab.rng.permutation(np.linspace(-2, 2, columns))
        lab.compare(X, y, smoothing, per="column")
    lab.compare(lab.rng.integers(0, 30, (9, 4)), -two_classes(lab, 9, 1)[1], 1.5)


@checks("naive_bayes_fit")
def test_fit_without_spread(lab):
    """A constant feature, and a class of one row, get the smoothing as their variance."""
    X = np.column_stack([two_classes(lab, 4, 2)[0], np.full(4, 3.0)])
    lab.compare(X, np.array([-1, -1, 1, -1]), 0.25)


@checks("naive_bayes_log_joint")
def test_log_joint_by_hand(lab):
    """One row and three features, small enough to do by hand."""
    lab.compare(*SMALL_MODEL, np.array([[1.0, 1.0, 4.0]]))


@checks("naive_bayes_predict")
def test_predict_by_hand(lab):
    """Three rows, small enough to do by hand."""
    X = np.array([[0.0, 1, 2], [3, 1, -1], [1, 1, 1]])
    lab.compare(*SMALL_MODEL, X, expected=np.array([-1, 1, -1]))


@checks("naive_bayes_log_joint", "naive_bayes_predict")
def test_model_random(lab):
    """Many rows or one, many features or one, and integers."""
    for rows, columns in [(30, 3), (25, 1), (1, 5), (12, 14)]:
        lab.compare(*model_and_rows(lab, rows, columns))
    *model, X = model_and_rows(lab, 20, 2)
    lab.compare(*model, np.round(X).astype(int))


@checks("naive_bayes_log_joint", "naive_bayes_predict")
def test_tiny_densities(lab):
    """A thousand features, and a value a hundred SDs out, whose densities round to 0."""
    priors, *rest = model_and_rows(lab, 3, 5)
    means, variances, X = (np.tile(array, 200) for array in rest)
    lab.compare(priors, means, variances, np.vstack([X, 3 * X - 2 * means[0]]))
    lab.compare(*SMALL_MODEL, np.array([[100.0, 1.0, 2.0]]))
    priors, means, variances = SMALL_MODEL
    lab.compare(priors, means, variances[::-1], np.array([[100.0, 1.0, 2.0]]))


@checks("naive_bayes_predict", only_failure="tie_not_plus_one")
def test_predict_tie(lab):
    """Two classes with the same model tie on every row, which gives +1."""
    model = np.full(2, 0.5), np.full((2, 1), 3.0), np.full((2, 1), 4.0)
    lab.compare(*model, np.array([[1.0], [3.0], [7.0]]), expected=np.ones(3))


@checks("naive_bayes_posterior")
def test_posterior_by_hand(lab):
    """Joint densities of 0.1 and 0.4, 0.03 and 0.01, and 0.2 twice."""
    expected = np.array([[0.2, 0.8], [0.75, 0.25], [0.5, 0.5]])
    lab.compare(np.log([[0.1, 0.4], [0.03, 0.01], [0.2, 0.2]]), expected=expected)


@checks("naive_bayes_posterior")
def test_posterior_random(lab):
    """Many rows, two or one, and integers."""
    for rows in [6, 2, 1]:
        lab.compare(lab.rng.normal(-9, 1.5, (rows, 2)))
    lab.compare(lab.rng.integers(-8, 0, (5, 2)))


@checks("naive_bayes_posterior", only_failure="exp_out_of_range")
def test_posterior_extreme(lab):
    """Log densities in the thousands, of either sign, close together or far apart."""
    levels = np.array([[-4000.0], [-3.0], [2500.0], [-900.0]])
    lab.compare(levels + lab.rng.normal(size=(4, 2)))
    lab.compare(np.array([[-5000.0, -1200.0], [-20.0, -3000.0], [-7.0, -8.0]]))


@checks("posterior_with_copies")
def test_copies_by_hand(lab):
    """Prior odds of 1 to 3, and posterior odds of 1 to 1, 1 to 3 and 3 to 1."""
    lab.compare(np.array([0.5, 0.25, 0.75]), 0.25, 2, expected=np.array([3 / 4, 1 / 4, 27 / 28]))


@checks("posterior_with_copies")
def test_copies_random(lab):
    """One copy or several, with equal priors and unequal ones."""
    for rows, prior, copies in [(5, 0.3, 3), (1, 0.65, 4), (4, 0.5, 7), (3, 0.4, 1)]:
        lab.compare(prior + lab.rng.uniform(-0.2, 0.2, rows), prior, copies)


@checks("posterior_with_copies", only_failure="powers_out_of_range")
def test_copies_by_the_thousand(lab):
    """5,000 copies turn the faintest evidence into certainty, without NaN."""
    lab.compare(np.array([0.05, 0.39, 0.4001, 0.41, 0.9]), 0.4, 5000)
