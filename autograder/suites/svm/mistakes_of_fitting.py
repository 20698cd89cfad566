import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _reweighted(
    X,
    y,
    C,
    rounds=300,
    ones=1.0,
    w0_penalty=0.0,
    gap=lambda y, scores: np.abs(y - scores),
    row_weights=lambda C, d: C / (2 * d),
    target=lambda y, d: y * (1 + d),
):
    design = np.column_stack([np.full(len(X), ones), X])
    penalty = np.diag([w0_penalty] + [1.0] * X.shape[1])
    weights = np.zeros(design.shape[1])
    for _ in range(rounds):
        d = np.maximum(gap(y, design @ weights), 1e-6)
        weighted = design.T * row_weights(C, d)
        weights = np.linalg.solve(weighted @ design + penalty, weighted @ target(y, d))
    return weights[0], weights[1:]


@mistake("svm_fit")
def not_the_minimum(X, y, C):
    """The fit does not reach the minimum of J.

    Print svm_objective after each round. If it is still falling at the end, run for longer. If it
    ever rises by more than a trace, or settles too high, the update is at fault. Gradient steps of
    a fixed size jitter around the minimum; the statement gives a method that does not.
    """
    return _reweighted(X, y, C, rounds=4)


@mistake("svm_fit")
def stops_after_one_round(X, y, C):
    """This is the result of the first round alone.

    The parabolas match the slacks only near the current scores. Work out d afresh from the new
    scores in every round, and return after the loop has ended.
    """
    return _reweighted(X, y, C, rounds=1)


@mistake("svm_fit")
def intercept_not_the_best(X, y, C):
    """w is good, but w0 is not the best intercept for it.

    If you centred X, shift w0 back, so that it suits X as it came. If you solved the dual, only
    rows that lie exactly on an edge of the margin tell you w0. And the score adds w0.
    """
    return right.svm_fit(X - X.mean(axis=0), y, C)


@mistake("svm_fit")
def intercept_penalised_in_fit(X, y, C):
    """A different convention: the fit penalises w0, and ours leaves it free.

    LinearSVC penalises it too, which drags the boundary towards the origin. With a column of ones,
    that column's entry in the penalty must be 0.
    """
    return _reweighted(X, y, C, w0_penalty=1.0)


@mistake("svm_fit")
def fitted_without_intercept(X, y, C):
    """This is the best fit with w0 held at 0.

    The boundary must then pass through the origin, and X is not centred. Fit w0 along with w.
    """
    return _reweighted(X, y, C, ones=0.0, w0_penalty=1.0)


@mistake("svm_fit")
def slack_priced_at_half(X, y, C):
    """This is the best fit for C/2, and not for C.

    A factor of 2 is lost. Differentiating a square brings down a 2 in both terms: in the penalty it
    cancels the half, and in the other term it stays.
    """
    return right.svm_fit(X, y, C / 2)


@mistake("svm_fit")
def slack_priced_double(X, y, C):
    """This is the best fit for 2C, and not for C.

    The slack weighs twice too much against the penalty. Follow each 2 and each 4 through your
    derivative.
    """
    return right.svm_fit(X, y, 2 * C)


@mistake("svm_fit")
def fitted_to_mean_slack(X, y, C):
    """A different convention: the fit puts the price C on the mean slack, and ours on the sum.

    Your C therefore acts M times too weakly. Nothing in J is divided by M.
    """
    return right.svm_fit(X, y, C / len(y))


@mistake("svm_fit")
def c_fitted_as_lam(X, y, C):
    """A different convention: the fit lets C scale the penalty, and in ours it scales the slack.

    Ridge's lam stands on the penalty. C stands on the other term, so it acts as 1/lam.
    """
    return right.svm_fit(X, y, 1 / C)


@mistake("svm_fit")
def c_left_out_of_fit(X, y, C):
    """This is the best fit for C = 1, whatever C is given.

    C sets the weight of every row against the penalty, so it must enter each update.
    """
    return right.svm_fit(X, y, 1.0)


@mistake("svm_fit")
def classes_reversed(X, y, C):
    """The boundary is right, but w0 and w have the wrong sign.

    Class +1 must lie on the side of positive scores.
    """
    return right.svm_fit(X, -y, C)


@mistake("svm_fit")
def punishes_rows_beyond_the_margin(X, y, C):
    """The fit minimises |y − score|, and so punishes rows that lie safely beyond the margin.

    Slack is one-sided. In the suggested method that comes from the target, which is not plain y.
    """
    return _reweighted(X, y, C, target=lambda y, d: y)


@mistake("svm_fit")
def ridge_on_the_labels(X, y, C):
    """This is ridge regression on the labels, with lam = 1/C.

    Squared error pulls every score towards ±1, even from the safe side. An SVM lets those rows go.
    """
    centred = X - X.mean(axis=0)
    w = np.linalg.solve(centred.T @ centred + np.eye(X.shape[1]) / C, centred.T @ y)
    return np.mean(y - X @ w), w


@mistake("svm_fit")
def centred_by_unweighted_means(X, y, C):
    """The intercept is taken out by centring with plain means, though the rows have weights.

    Centring frees w0 only if the means use the same weights as the rows, and those change in every
    round. A column of ones that is not penalised is simpler.
    """
    centred, scores = X - X.mean(axis=0), np.zeros(len(y))
    for _ in range(300):
        d = np.maximum(np.abs(y - scores), 1e-6)
        weighted, target = centred.T * (C / (2 * d)), y * (1 + d)
        system = weighted @ centred + np.eye(X.shape[1])
        w = np.linalg.solve(system, weighted @ (target - target.mean()))
        scores = target.mean() + centred @ w
    return np.mean(scores - X @ w), w


@mistake("svm_fit")
def slack_in_place_of_d(X, y, C):
    """d is the row's slack, and not the distance of its score from its label.

    They differ for a row beyond the margin. Its d is then tiny and its weight huge, which pins its
    score to the edge, though that row should be free.
    """
    return _reweighted(X, y, C, gap=lambda y, scores: 1 - y * scores)


@mistake("svm_fit")
def row_weights_times_d(X, y, C):
    """Each row's weight is multiplied by d, and not divided by it.

    Python reads C / 4 * d as (C / 4) * d. Put the whole denominator in brackets.
    """
    return _reweighted(X, y, C, row_weights=lambda C, d: C / 2 * d)
