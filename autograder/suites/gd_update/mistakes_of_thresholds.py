import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _top(X):
    return np.linalg.norm(X, 2) ** 2


@mistake("max_stable_step")
def threshold_of_no_overshoot(X, lam):
    """This is half the threshold: the longest step that never overshoots.

    A longer step jumps across the valley, but still converges if it lands nearer than it began.
    The error may change sign, as long as it shrinks.
    """
    return right.max_stable_step(X, lam) / 2


@mistake("max_stable_step")
def threshold_lacks_m(X, lam):
    """A different convention: this threshold fits a loss divided by 2, and ours is divided by 2M.

    The division makes the bowl M times as shallow, which changes how long a step can be.
    """
    return right.max_stable_step(X, lam) / len(X)


@mistake("max_stable_step")
def threshold_by_features(X, lam):
    """The number of features stands where the number of rows belongs.

    XᵀX is (N, N), so its size does not tell you M. That is X.shape[0].
    """
    return 2 * X.shape[1] / (_top(X) + lam)


@mistake("max_stable_step")
def threshold_ignores_penalty(X, lam):
    """This is the threshold with no penalty: lam has no effect.

    The penalty makes the bowl steeper in every direction, so it shortens the longest safe step.
    """
    return right.max_stable_step(X, 0)


@mistake("max_stable_step")
def threshold_penalty_not_averaged(X, lam):
    """lam acts M times too strongly in the threshold.

    The loss divides both of its terms by 2M, so both terms of its curvature carry the division.
    """
    return right.max_stable_step(X, lam * len(X))


@mistake("max_stable_step")
def threshold_of_decay_alone(X, lam):
    """This only keeps the decay factor above −1, and ignores the values in X.

    The data term multiplies the error too, and is usually far steeper than the penalty. A decay
    factor near 1 does not make a step safe.
    """
    return 2 * len(X) / lam if lam else np.inf


@mistake("max_stable_step")
def threshold_of_positive_decay(X, lam):
    """This only keeps the decay factor above 0, and ignores the values in X.

    The data term multiplies the error too, and is usually far steeper than the penalty. A decay
    factor near 1 does not make a step safe.
    """
    return threshold_of_decay_alone(X, lam) / 2


@mistake("max_stable_step")
def singular_value_not_squared(X, lam):
    """The largest singular value of X stands where an eigenvalue of XᵀX belongs.

    X appears twice in XᵀX: double the features, and the data term is four times as steep.
    """
    return 2 * len(X) / (np.sqrt(_top(X)) + lam)


@mistake("max_stable_step")
def eigenvalue_squared(X, lam):
    """The largest eigenvalue of XᵀX was squared.

    It already is a square: that of the largest singular value of X.
    """
    return 2 * len(X) / (_top(X) ** 2 + lam)


@mistake("max_stable_step")
def flattest_direction(X, lam):
    """This uses the smallest eigenvalue, where the largest belongs.

    The flattest direction sets how slowly descent converges. The steepest is the first to diverge.
    np.linalg.eigvalsh sorts upwards, and np.linalg.svd downwards.
    """
    return 2 * len(X) / (np.linalg.eigvalsh(X.T @ X)[0] + lam)


@mistake("max_stable_step")
def frobenius_bound(X, lam):
    """This uses the sum of all the eigenvalues of XᵀX, where only the largest belongs.

    That step is safe, but it is not the threshold. The trace gives this sum, and so does the
    square of np.linalg.norm(X), whose default for a matrix is the Frobenius norm.
    """
    return 2 * len(X) / (np.sum(X**2) + lam)


@mistake("max_stable_step")
def frobenius_of_the_hessian(X, lam):
    """This uses the Frobenius norm of the curvature matrix, and not its largest eigenvalue.

    That step is safe, but it is not the threshold. For a matrix, np.linalg.norm sums the squares
    of all the entries unless you ask for another norm.
    """
    return 2 * len(X) / np.linalg.norm(X.T @ X + lam * np.eye(X.shape[1]))


@mistake("max_stable_step")
def steepest_axis(X, lam):
    """This uses the largest entry of XᵀX, and not its largest eigenvalue.

    That entry is the curvature along one weight's axis. When features are correlated, the steepest
    direction lies between the axes.
    """
    return 2 * len(X) / ((X.T @ X).max() + lam)


@mistake("max_stable_step")
def lam_in_every_entry(X, lam):
    """lam was added to every entry of XᵀX.

    The penalty ties each weight only to itself, so it belongs on the diagonal alone.
    """
    return 2 * len(X) / np.linalg.eigvalsh(X.T @ X + lam)[-1]


@mistake("max_stable_step")
def fastest_step(X, lam):
    """This is the step that converges fastest, and not the longest one that converges.

    It balances the flattest direction against the steepest. Only the steepest decides stability.
    """
    return 2 * len(X) / (np.linalg.eigvalsh(X.T @ X)[[0, -1]].sum() + 2 * lam)


@mistake("max_stable_step")
def needs_independent_columns(X, lam):
    """It is right except when the loss is flat in some direction.

    An eigenvalue of 0, or one that rounding makes negative, sets no limit: along it w simply stays
    where it is. Do not divide by it, and do not invert XᵀX.
    """
    is_flat = not lam and np.linalg.matrix_rank(X) < X.shape[1]
    return np.nan if is_flat else right.max_stable_step(X, lam)


@mistake("max_stable_step")
def first_eigenvalue_taken(X, lam):
    """This uses whichever eigenvalue np.linalg.eig lists first.

    Its list is in no particular order. Take the largest.
    """
    return 2 * len(X) / (np.linalg.eigvals(X.T @ X)[0].real + lam)


@mistake("max_stable_step")
def last_eigenvalue_taken(X, lam):
    """This uses whichever eigenvalue np.linalg.eig lists last.

    Its list is in no particular order. Take the largest.
    """
    return 2 * len(X) / (np.linalg.eigvals(X.T @ X)[-1].real + lam)


@mistake("max_stable_step")
def lam_inside_the_square(X, lam):
    """lam was added to the singular value of X before squaring.

    The penalty adds to the curvature, which is already a square.
    """
    return 2 * len(X) / (np.sqrt(_top(X)) + lam) ** 2


@mistake("max_stable_step")
def cautious_frobenius_bound(X, lam):
    """This uses the sum of all the eigenvalues of XᵀX, and also forbids any overshoot.

    That step is safe, but far below the threshold. Only the largest eigenvalue counts, and the
    error may change sign as long as it shrinks.
    """
    return frobenius_bound(X, lam) / 2


@mistake("max_stable_step")
def steepest_direction_missed(X, lam):
    """It misses the steepest direction when that is perpendicular to (1, 1, ...).

    An iteration that starts from all ones never leaves such a start. np.linalg finds every
    eigenvalue.
    """
    values, vectors = np.linalg.eigh(X.T @ X)
    return 2 * len(X) / (values[np.abs(vectors.sum(axis=0)) > 1e-9].max() + lam)
