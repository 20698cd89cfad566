import numpy as np
from numpy.linalg import matrix_rank

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _errors(weights_at, X_train, y_train, X_test, y_test, widths, total=np.mean):
    fits = [(n, weights_at(n)) for n in widths]
    sets = (X_train, y_train), (X_test, y_test)
    return tuple(np.array([total((X[:, :n] @ w - y) ** 2) for n, w in fits]) for X, y in sets)


def _fit(X, y):
    return np.linalg.pinv(X) @ y


@mistake("fits_any_targets")
def columns_counted(X):
    """It only checks that N ≥ M.

    That is needed, but not enough. Two equal rows get the same prediction, however many features
    they have.
    """
    return X.shape[1] >= len(X)


@mistake("fits_any_targets")
def only_equal_rows_refused(X):
    """It checks that N ≥ M and that no two rows are equal, but misses other dependent rows.

    A row that is twice another, or the sum of two others, has its prediction fixed by theirs.
    """
    return columns_counted(X) and len(np.unique(X, axis=0)) == len(X)


@mistake("fits_any_targets")
def full_rank_of_either_kind(X):
    """It accepts any X of full rank, even one with more rows than columns.

    N independent columns reach only N dimensions, and y has M.
    """
    return matrix_rank(X) == min(X.shape)


@mistake("fits_any_targets")
def independent_columns(X):
    """It checks that the columns are independent.

    That makes a solution unique, if there is one. It does not say that there is one.
    """
    return matrix_rank(X) == X.shape[1]


@mistake("fits_any_targets")
def square_refused(X):
    """It wants more features than rows, and refuses a square X.

    M unknowns are enough for M independent equations.
    """
    return X.shape[1] > len(X) and right.fits_any_targets(X)


@mistake("fits_any_targets")
def rank_returned(X):
    """It returns the rank, and not True or False.

    The rank is the right thing to look at. How high must it be?
    """
    return matrix_rank(X)


@mistake("fits_any_targets")
def fixed_threshold(X):
    """It is right on entries of ordinary size, but not on very small or very large ones.

    A determinant or a singular value changes with the units of X, and so does its rounding error.
    No fixed threshold suits every X. The rank stays the same.
    """
    return matrix_rank(X @ X.T, tol=1e-3) == len(X)


@mistake("fits_any_targets")
def determinant_trusted(X):
    """It decides by the size of a determinant, which units and rounding can both mislead.

    Small entries give a tiny determinant at full rank. Dependent rows give a rounding error in
    place of 0, and that can be large. The rank has neither fault.
    """
    return abs(np.linalg.det(X @ X.T)) > 1e-10


@mistake("fits_these_targets")
def asks_about_every_target(X, y):
    """It decides whether every y can be fitted, and ignores this y.

    Even a tall X fits some targets exactly: all those that are combinations of its columns.
    """
    return right.fits_any_targets(X)


@mistake("fits_these_targets")
def shape_decides(X, y):
    """It only checks that N ≥ M.

    A wide X with dependent rows misses some targets, and a tall X fits some exactly.
    """
    return columns_counted(X)


@mistake("fits_these_targets")
def wide_taken_for_solvable(X, y):
    """It says True whenever N ≥ M, even if dependent rows have targets that disagree.

    Two equal rows get the same prediction, however many features they have.
    """
    return columns_counted(X) or right.fits_these_targets(X, y)


@mistake("fits_these_targets")
def projected_on_all_of_q(X, y):
    """It accepts targets that lie outside the span of the columns, when X lacks full rank.

    np.linalg.qr gives Q min(M, N) independent columns whatever the rank, so Q can reach more than
    X can.
    """
    Q = np.linalg.qr(X)[0]
    return np.allclose(Q @ (Q.T @ y), y)


@mistake("fits_these_targets")
def joint_rank_against_columns(X, y):
    """It says True whenever the columns of X, with y among them, are dependent.

    The columns of X may be dependent already. What matters is whether y changes the rank.
    """
    return matrix_rank(np.column_stack([X, y])) <= X.shape[1]


@mistake("fits_these_targets")
def joint_rank_against_rows(X, y):
    """The rank of X with y appended is compared with M.

    What matters is whether y changes the rank, however high that was.
    """
    return matrix_rank(np.column_stack([X, y])) == len(X)


@mistake("fits_these_targets")
def unique_solution_wanted(X, y):
    """It says False when there are many solutions.

    One or more is enough. Dependent columns give more solutions, and take none away.
    """
    return right.fits_these_targets(X, y) and independent_columns(X)


@mistake("fits_these_targets")
def answer_inverted(X, y):
    """It says True exactly when there is no solution.

    If y brings a direction that the columns lack, they cannot reach it.
    """
    return not right.fits_these_targets(X, y)


@mistake("minimum_norm_fit")
def row_coefficients_returned(X, y):
    """These are M coefficients, one for each row, and not the N weights.

    They say how much of each row goes into w. One step remains.
    """
    return np.linalg.solve(X @ X.T, y)


@mistake("minimum_norm_fit")
def extra_features_dropped(X, y):
    """It solves with the first M features, and gives the others weight 0.

    That fits, but with longer weights than it needs. Sharing the work among all features gives
    shorter ones.
    """
    return np.r_[np.linalg.solve(X[:, : len(X)], y), np.zeros(X.shape[1] - len(X))]


@mistake("minimum_norm_fit")
def rows_treated_alone(X, y):
    """Each row was fitted alone, and the results were added.

    That works only for perpendicular rows. Otherwise the step for one row spoils the others.
    """
    return X.T @ (y / (X**2).sum(axis=1))


@mistake("minimum_norm_fit")
def nothing_solved(X, y):
    """This is Xᵀy, which fits only when the rows are orthonormal.

    It is a combination of the rows, as it should be, but the coefficients have to be solved for.
    """
    return X.T @ y


@mistake("minimum_norm_fit")
def small_penalty_added(X, y):
    """A small ridge penalty stands in for the exact answer.

    Ridge approaches this fit as its penalty vanishes, but no fixed penalty is small in all units.
    There is a smaller system that needs none.
    """
    return X.T @ np.linalg.solve(X @ X.T + 1e-8 * np.eye(len(X)), y)


@mistake("nearest_perfect_fit")
def start_ignored(X, y, w_start):
    """This is the perfect fit nearest to 0, and not to w_start.

    It is the step from w_start that must be short.
    """
    return right.minimum_norm_fit(X, y)


@mistake("nearest_perfect_fit")
def step_fits_all_of_y(X, y, w_start):
    """w_start is added to a fit of all of y, so the sum no longer fits.

    w_start makes predictions of its own. The step must supply only what they miss.
    """
    return w_start + right.minimum_norm_fit(X, y)


@mistake("nearest_perfect_fit")
def step_returned(X, y, w_start):
    """This is the step from w_start, and not the weights that it leads to.

    Add w_start back.
    """
    return right.nearest_perfect_fit(X, y, w_start) - w_start


@mistake("nearest_perfect_fit")
def step_backwards(X, y, w_start):
    """The step has the wrong sign, and doubles the error of w_start.

    Check the order of the subtraction: the step must add what the predictions lack.
    """
    return 2 * w_start - right.nearest_perfect_fit(X, y, w_start)


@mistake("errors_by_width")
def full_fit_cut_short(X_train, y_train, X_test, y_test, widths):
    """All N features were fitted once, and the weights were cut to the first n.

    Each weight depends on which other features are there. Fit again at each width.
    """
    return _errors(lambda n: _fit(X_train, y_train)[:n], X_train, y_train, X_test, y_test, widths)


@mistake("errors_by_width")
def wide_fit_not_shortest(X_train, y_train, X_test, y_test, widths):
    """It is right while n ≤ M, but past that its errors are not those of the minimum-norm fit.

    Many weights then fit the training rows, and they disagree on the test rows. XᵀX is singular,
    but rounding can hide that from np.linalg.solve, which then returns arbitrary weights.
    """
    capped = [min(n, len(X_train)) for n in widths]
    return right.errors_by_width(X_train, y_train, X_test, y_test, capped)


@mistake("errors_by_width")
def last_features_kept(X_train, y_train, X_test, y_test, widths):
    """It keeps the last n features, and not the first n.

    X[:, -n:] counts from the end.
    """
    return right.errors_by_width(X_train[:, ::-1], y_train, X_test[:, ::-1], y_test, widths)


@mistake("errors_by_width")
def one_feature_too_many(X_train, y_train, X_test, y_test, widths):
    """Each fit uses n + 1 features.

    X[:, :n] holds the columns 0 to n − 1, which are n columns already.
    """
    return right.errors_by_width(X_train, y_train, X_test, y_test, [n + 1 for n in widths])


@mistake("errors_by_width")
def refitted_on_test_rows(X_train, y_train, X_test, y_test, widths):
    """Leak: the test error comes from a second fit, made on the test rows.

    With enough features that is 0 for any data. Keep the weights that the training rows gave.
    """
    sets = (X_train, y_train), (X_test, y_test)
    return tuple(right.errors_by_width(*each, *each, widths)[0] for each in sets)


@mistake("errors_by_width")
def errors_summed(X_train, y_train, X_test, y_test, widths):
    """The squared errors are summed, and not averaged.

    The two sets differ in size, so only their means can be compared.
    """
    data = X_train, y_train, X_test, y_test
    return _errors(lambda n: _fit(X_train[:, :n], y_train), *data, widths, np.sum)
