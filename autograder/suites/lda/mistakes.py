import numpy as np

from mlex.author import mistake, model_answer, terms

from .mistakes_of_covariance import (  # noqa: F401
    centred_on_the_grand_mean,
    class_covariances_added,
    class_covariances_averaged,
    grand_mean_over_m_minus_two,
    only_the_variances,
    rows_not_centred,
    scatter_not_divided,
    scatter_over_m,
    scatter_over_m_minus_one,
    weighted_by_class_share,
    weighted_by_class_size,
)

right = model_answer(__file__)


def _gap(X, y):
    return X[y == 1].mean(axis=0) - X[y == -1].mean(axis=0)


def _regularized(X, y, lam):
    return right.pooled_covariance(X, y) + lam * np.eye(X.shape[1])


def _midpoint(w, X, y):
    return w @ (X[y == 1].mean(axis=0) + X[y == -1].mean(axis=0)) / 2


def _shift(w, X, y, lam):
    return right.lda_threshold(w, X, y, lam) - _midpoint(w, X, y)


def _labels(w, X_test, threshold):
    return np.where(X_test @ w > threshold, 1, -1)


@terms("lda_threshold")
def threshold_terms(w, X, y, lam):
    return {"the midpoint": _midpoint(w, X, y), "the priors' term": _shift(w, X, y, lam)}


@mistake("fisher_ratio")
def gap_not_squared(w, X, y, lam):
    """The gap between the projected means is not squared.

    The variance below it is in squared units. Unless both are, J changes with the length of w.
    """
    return right.fisher_ratio(w, X, y, lam) / (w @ _gap(X, y))


@mistake("fisher_ratio")
def ratio_ignores_lam(w, X, y, lam):
    """The variance comes from S, and not from C: lam has no effect.

    With more features than rows, some direction has no variance under S, and J would be infinite.
    """
    return right.fisher_ratio(w, X, y, 0)


@mistake("fisher_ratio")
def lam_added_to_the_variance(w, X, y, lam):
    """lam is added straight to the projected variance, which is right only when w has length 1.

    lam belongs inside C, where w multiplies it from both sides.
    """
    return (w @ _gap(X, y)) ** 2 / (w @ _regularized(X, y, 0) @ w + lam)


@mistake("fisher_ratio")
def projected_variances_added(w, X, y, lam):
    """A different convention: the two classes' variances are added, and ours are pooled.

    Some books define Fisher's ratio that way. Here the variance comes from C, in which every row
    counts equally.
    """
    spread = sum(np.var(X[y == label] @ w) for label in (-1, 1))
    return (w @ _gap(X, y)) ** 2 / (spread + lam * (w @ w))


@mistake("fisher_ratio")
def ratio_with_lam_everywhere(w, X, y, lam):
    """lam was added to every entry of S.

    lam·I adds variance to each feature by itself, so it touches the diagonal alone.
    """
    return (w @ _gap(X, y)) ** 2 / (w @ (_regularized(X, y, 0) + lam) @ w)


@mistake("lda_direction")
def line_between_the_means(X, y, lam):
    """This is the line from one class mean to the other. The covariance plays no part.

    That is best only for round clouds. With correlated features, another direction has a smaller
    gap but far less noise.
    """
    return _gap(X, y)


@mistake("lda_direction")
def covariance_not_inverted(X, y, lam):
    """The gap between the means is multiplied by C.

    That turns w towards the noisiest directions. J rewards turning away from them.
    """
    return _regularized(X, y, lam) @ _gap(X, y)


@mistake("lda_direction")
def correlations_ignored(X, y, lam):
    """Only the diagonal of C is used.

    That is the direction of naive Bayes. LDA also uses one feature to cancel the noise in another.
    """
    return _gap(X, y) / np.diag(_regularized(X, y, lam))


@mistake("lda_direction")
def direction_ignores_lam(X, y, lam):
    """The direction comes from S, and not from C: lam has no effect.

    With more features than rows S has no inverse, and a pseudo-inverse only hides that.
    """
    return np.linalg.pinv(_regularized(X, y, 0), 1e-10) @ _gap(X, y)


@mistake("lda_direction")
def direction_with_lam_everywhere(X, y, lam):
    """lam was added to every entry of S.

    That adds variance along one direction only. lam·I adds it along all of them.
    """
    return np.linalg.pinv(_regularized(X, y, 0) + lam, 1e-10) @ _gap(X, y)


@mistake("lda_direction")
def eigh_of_an_unsymmetric_matrix(X, y, lam):
    """np.linalg.eigh was given a matrix that is not symmetric.

    It reads only one triangle, and gives no warning. A product of two symmetric matrices is seldom
    symmetric. With two classes, you need no eigenvectors at all.
    """
    return np.linalg.eigh(np.outer(right.lda_direction(X, y, lam), _gap(X, y)))[1][:, -1]


@mistake("lda_direction")
def lam_added_to_the_scatter(X, y, lam):
    """A different convention: lam is added before the division by M − 2, and ours after it.

    The scale of S would not matter by itself, but it sets how strong lam is.
    """
    return right.lda_direction(X, y, lam / (len(y) - 2))


@mistake("lda_threshold")
def priors_ignored(w, X, y, lam):
    """This is the midpoint of the projected means, which is right only for classes of equal size.

    A commoner class is more probable at the midpoint, so the threshold moves away from it.
    """
    return _midpoint(w, X, y)


@mistake("lda_threshold")
def shifted_towards_the_common_class(w, X, y, lam):
    """The priors move the threshold the wrong way: towards the commoner class.

    That class should win more of the line, not less. Check the sign, and which prior is on top.
    """
    return _midpoint(w, X, y) - _shift(w, X, y, lam)


@mistake("lda_threshold")
def mean_of_all_projections(w, X, y, lam):
    """This is the mean projection of all rows.

    It lies nearer the commoner class, and so hands more of the line to the rarer one. Compare
    prior × density.
    """
    return np.mean(X @ w)


@mistake("lda_threshold")
def direction_assumed_best(w, X, y, lam):
    """The log of the priors' ratio is used as it is, in no units of the projection.

    That textbook form holds for one particular w. Here w may be any: double it, and t must double.
    """
    return _midpoint(w, X, y) - np.log(np.sum(y > 0) / np.sum(y < 0))


@mistake("lda_threshold")
def variance_taken_as_one(w, X, y, lam):
    """The variance along w is missing, as if it were 1.

    The noisier the projection, the less it says, and the further the priors move the threshold.
    """
    return _midpoint(w, X, y) - np.log(np.sum(y > 0) / np.sum(y < 0)) / (w @ _gap(X, y))


@mistake("lda_threshold")
def deviation_for_variance(w, X, y, lam):
    """The standard deviation along w stands where the variance belongs.

    wᵀCw is already what a Gaussian's exponent divides by. Double w, and t must double.
    """
    return _midpoint(w, X, y) + _shift(w, X, y, lam) / np.sqrt(w @ _regularized(X, y, lam) @ w)


@mistake("lda_threshold")
def threshold_ignores_lam(w, X, y, lam):
    """The variance along w comes from S, and not from C: lam has no effect.

    The spread of the training projections leaves out what lam adds.
    """
    return right.lda_threshold(w, X, y, 0)


@mistake("lda_threshold")
def positive_class_assumed_higher(w, X, y, lam):
    """It is right only when w points from the −1 class to the +1 class.

    Turn w round, and t should only change its sign. Keep the sign of the gap between the means.
    """
    return _midpoint(w, X, y) + _shift(w, X, y, lam) * np.sign(w @ _gap(X, y))


@mistake("lda_threshold")
def intercept_for_threshold(w, X, y, lam):
    """A different convention: this is the intercept w0, and ours is the threshold t = −w0.

    A score adds w0 to w·x, while t is compared with w·x.
    """
    return -right.lda_threshold(w, X, y, lam)


@mistake("lda_predict")
def sides_exchanged(X, y, X_test, lam):
    """Each label is the opposite of the right one.

    A direction may point either way. Find out on which side of the threshold the +1 class lies.
    """
    return -right.lda_predict(X, y, X_test, lam)


@mistake("lda_predict")
def cut_at_zero(X, y, X_test, lam):
    """The projections are cut at 0, and not at the threshold.

    The features are not centred, so 0 is no special place on the line.
    """
    return _labels(right.lda_direction(X, y, lam), X_test, 0)


@mistake("lda_predict")
def cut_at_the_midpoint(X, y, X_test, lam):
    """Each row gets the class whose projected mean is nearer, so the priors play no part.

    When one class is commoner, the threshold is not the midpoint. Use lda_threshold.
    """
    w = right.lda_direction(X, y, lam)
    return _labels(w, X_test, _midpoint(w, X, y))


@mistake("lda_predict")
def threshold_added(X, y, X_test, lam):
    """The threshold is added to the projections, as if it were an intercept.

    The boundary is where a projection equals t.
    """
    w = right.lda_direction(X, y, lam)
    return _labels(w, X_test, -right.lda_threshold(w, X, y, lam))


@mistake("lda_predict")
def threshold_from_test_rows(X, y, X_test, lam):
    """Leak: the test rows are cut at their own mean projection.

    A row's label then depends on which other rows came with it. Learn the threshold from X and y.
    """
    w = right.lda_direction(X, y, lam)
    return _labels(w, X_test, np.mean(X_test @ w))


@mistake("lda_predict")
def predicts_zero_and_one(X, y, X_test, lam):
    """A different convention: the labels are 0 and 1, or False and True, and ours are −1 and +1.

    They will be compared with y, so they must be written as y is.
    """
    return (right.lda_predict(X, y, X_test, lam) + 1) // 2
