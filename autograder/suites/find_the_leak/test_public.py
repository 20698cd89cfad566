import numpy as np

from mlex.author import Spy, checks, row_numbers

from ..validation_cases import listed, random_folds, regression_data, toy_fit, tuning_cases

SHAPES = [(9, 2, False), (12, 3, True), (11, 4, False)]


def simple_fit():
    return Spy(lambda X, y, slope=1: lambda X_new: y.mean() + slope * X_new[:, 0]).fit


def column(*values):
    return np.array(values, float)[:, None]


@checks("house_study_repaired")
def test_house_by_hand(lab):
    """Five houses, with a model that predicts mean(y) + the first feature."""
    X, y = column(0, 1, 4, 9, 13), np.array([1.0, 2, 3, 5, 8])
    lab.compare(simple_fit(), X, y, np.arange(3), np.array([3, 4]), expected=5.0)


@checks("house_study_repaired")
def test_house_random(lab):
    """Test rows that lie apart from the training rows, integers, and an unused row."""
    for rows, columns, whole in SHAPES:
        (X, y), order = regression_data(lab, rows, columns, whole), lab.rng.permutation(rows)
        X[order[:4]] *= 3
        lab.compare(Spy(toy_fit).fit, X, y, order[4:], order[:3])


@checks("gene_study_repaired")
def test_gene_by_hand(lab):
    """One fold and two genes, with a model that predicts mean(y) + the gene that it gets."""
    X, y = np.array([[1.0, 0], [1, 2], [9, 1], [7, 3]]), np.array([1.0, 3, 6, 6])
    lab.compare(simple_fit(), X, y, 1, [(np.array([0, 1]), np.array([2, 3]))], expected=5.0)


@checks("gene_study_repaired")
def test_gene_random(lab):
    """Many genes and few rows, in folds of uneven size, also with integers."""
    for rows, genes, k, whole in (11, 25, 4, False), (13, 18, 3, True), (10, 30, 6, False):
        X, y = regression_data(lab, rows, genes)
        # Large whole numbers, so that no two genes tie.
        X, y = ((1e6 * X).astype(int), (1e4 * y).astype(int)) if whole else (X + 4, y)
        lab.compare(Spy(toy_fit).fit, X, y, k, random_folds(lab, rows, 2 if rows % 2 else 3))


@checks("engine_study_repaired")
def test_engine_by_hand(lab):
    """Four engines, with a model that predicts mean(y) + candidate · the first feature."""
    split = np.array([0, 1]), np.array([2]), np.array([3])
    X, y = column(-1, 1, 2, 3), np.array([1.0, 3, 8, 19])
    lab.compare(simple_fit(), X, y, split, [5.0, 3.0, 1.0], expected=36.0)


@checks("engine_study_repaired")
def test_engine_random(lab):
    """Each set of rows favours another candidate. Also integers, a tie and an unused row."""
    for case in tuning_cases(lab):
        lab.compare(*case)


@checks("patient_study_repaired")
def test_patient_by_hand(lab):
    """Two people, with a model that predicts mean(y) + the first feature."""
    X, y = column(1, 0, 0, 2), np.array([2.0, 9, 3, 4])
    lab.compare(simple_fit(), X, y, np.array([6, 4, 6, 6]), expected=46.25)


@checks("patient_study_repaired")
def test_patient_random(lab):
    """People with many scans or one, in no order, also with integers."""
    for scans, whole in ([1, 4, 2], False), ([3, 2], True), ([2, 1, 3], False):
        patients = lab.rng.permutation(np.repeat([31, 1, 12][: len(scans)], scans))
        lab.compare(Spy(toy_fit).fit, *regression_data(lab, sum(scans), 2, whole), patients)


@checks("patient_study_repaired")
def test_patient_rows(lab):
    """Every scan is predicted, whatever the people's numbers are."""
    (X, y), spy = regression_data(lab, 5, 2), Spy(toy_fit)
    lab.call(spy.fit, X, y, np.array([8, 0, 8, 5, 0]))
    asked = {row for fit in spy.fits for rows in fit.predicted for row in row_numbers(rows, X)}
    if asked and -1 not in asked and (missed := set(range(5)) - asked):
        lab.fail(f"No model was asked about rows {listed(missed)}.", "scans_never_predicted")


@checks("survey_study_repaired")
def test_survey_by_hand(lab):
    """Five rows, with a model that predicts mean(y) + the first feature."""
    X, y = column(0, 1, 2, 2, 3), np.array([1.0, 3, 8, 8, 7])
    lab.compare(simple_fit(), X, y, np.arange(3), np.array([3, 4]), expected=10.0)


@checks("survey_study_repaired")
def test_survey_random(lab):
    """Households that occur once, twice or three times, and others that are merely alike."""
    trained, tested = [0, 1, 1, 2, 3, 3, 4, 5, 6], [0, 1, 7, 7, 8]
    for _, columns, whole in SHAPES:
        X, y = regression_data(lab, 9, columns, whole)
        # Households 2, 4 and 5 each share something with a tested one, and yet are not it.
        X[2, 0], X[4], y[5] = X[7, 0], X[8, ::-1], y[8]
        households = np.array([*trained, *tested, 6])
        order = lab.rng.permutation(len(households))
        rows = np.argsort(order)
        table = X[households[order]], y[households[order]]
        lab.compare(Spy(toy_fit).fit, *table, rows[:9], rows[9:14])
