"""Mistakes in the two penalties on neighbours, and in their fits."""

import numpy as np

from mlex.author import mistake, model_answer, terms

right = model_answer(__file__)


def _jumps(w, edges):
    return w[edges[:, 0]] - w[edges[:, 1]]


def _chain(size):
    return np.column_stack([np.arange(size - 1), np.arange(1, size)])


def _differences(X, edges):
    return _jumps(np.eye(X.shape[1]), edges)


def _descend(X, y, smoothing, lam1, steps=500, alpha=None):
    """Proximal gradient descent, where `smoothing @ w` stands for the lam2 term's gradient."""
    curvature, pull = X.T @ X / len(y) + smoothing, X.T @ y / len(y)
    w, alpha = np.zeros(len(pull)), alpha or 1 / np.linalg.norm(curvature, 2)
    for _ in range(steps):
        w = w - alpha * (curvature @ w - pull)
        w -= w.clip(-alpha * lam1, alpha * lam1)
    return w


def _admm(X, y, edges, lam1, lam2, steps, memory=1, order=1, stops=None):
    """An `order` of −1 reverses t. `stops` sees the largest moves of z and of u."""
    A = np.vstack([np.eye(X.shape[1]), _differences(X, edges)])
    t = np.repeat([lam1, lam2], [X.shape[1], len(edges)])[::order]
    inverse, pull = np.linalg.inv(X.T @ X / len(y) + A.T @ A), X.T @ y / len(y)
    z = u = np.zeros(len(A))
    for _ in range(steps):
        w = inverse @ (pull + A.T @ (z - u))
        shifted, old_z, old_u = A @ w + u, z, u
        z = shifted - shifted.clip(-t, t)
        u = memory * (shifted - z)
        if stops and stops(np.abs(z - old_z).max(), np.abs(u - old_u).max()):
            break
    return w


def _terms(penalty, w, edges, lam1, lam2):
    return {
        "the lam1 term": penalty(w, edges, lam1, 0),
        "the lam2 term": penalty(w, edges, 0, lam2),
    }


@terms("graphnet_penalty")
def graphnet_terms(*arguments):
    return _terms(right.graphnet_penalty, *arguments)


@terms("fused_lasso_penalty")
def fused_lasso_terms(*arguments):
    return _terms(right.fused_lasso_penalty, *arguments)


@mistake("graphnet_penalty")
def graphnet_along_the_array(w, edges, lam1, lam2):
    """Each weight is compared with the next in the array, and edges is not used.

    In an image, neighbours need not be next to each other in w. Only edges says who they are.
    """
    return right.graphnet_penalty(w, _chain(len(w)), lam1, lam2)


@mistake("graphnet_penalty")
def jumps_summed_then_squared(w, edges, lam1, lam2):
    """The jumps were summed first, and then squared.

    A jump up would cancel a jump down. Square each, and then sum.
    """
    return lam1 * np.abs(w).sum() + lam2 * _jumps(w, edges).sum() ** 2 / 2


@mistake("graphnet_penalty")
def weights_squared_for_jumps(w, edges, lam1, lam2):
    """The lam2 term squares the weights, and not the jumps between neighbours.

    That is the elastic net, which knows nothing of where a feature lies.
    """
    return lam1 * np.abs(w).sum() + lam2 * (w @ w) / 2


@mistake("graphnet_fit")
def smoothing_m_times_too_weak(X, y, edges, lam1, lam2):
    """The lam2 term acts M times too weakly.

    Only the data term is divided by M. If you add rows to X for the edges, they get divided too,
    and must make up for it.
    """
    return right.graphnet_fit(X, y, edges, lam1, lam2 / len(y))


@mistake("graphnet_fit")
def invented_rows_counted_in_m(X, y, edges, lam1, lam2):
    """lam1 acts too strongly, by the factor (M + E) / M.

    With a row added for each edge, a lasso solver divides by M + E rows. Our loss divides by M.
    """
    return right.graphnet_fit(X, y, edges, lam1 * (1 + len(edges) / len(y)), lam2)


@mistake("graphnet_fit")
def threshold_ignores_step_size(X, y, edges, lam1, lam2):
    """Each round thresholds by lam1, and not by alpha·lam1.

    The step takes only alpha of the smooth part's pull, so it must take the same share of the rest.
    """
    D = _differences(X, edges)
    steepest = np.linalg.norm(X.T @ X / len(y) + lam2 * D.T @ D, 2)
    return right.graphnet_fit(X, y, edges, lam1 * steepest, lam2)


@mistake("graphnet_fit")
def neighbours_pulled_to_opposites(X, y, edges, lam1, lam2):
    """The lam2 term penalises w[i] + w[j], and not w[i] − w[j].

    That pulls neighbours towards opposite values. Each row of D needs one +1 and one −1.
    """
    D = np.abs(_differences(X, edges))
    return _descend(X, y, lam2 * D.T @ D, lam1)


@mistake("graphnet_fit")
def repeated_ends_counted_once(X, y, edges, lam1, lam2):
    """A feature that appears several times in one column of edges feels only its last edge there.

    g[indices] += values adds only once for an index that repeats. Use np.add.at, or the matrix D.
    """
    D, smoothing = _differences(X, edges), np.zeros((X.shape[1], X.shape[1]))
    smoothing[edges[:, 0]] += lam2 * D
    smoothing[edges[:, 1]] -= lam2 * D
    return _descend(X, y, smoothing, lam1)


@mistake("graphnet_fit")
def graphnet_stopped_early(X, y, edges, lam1, lam2):
    """The search stops before it reaches the minimum.

    Correlated columns make progress slow. Allow more steps, and stop only when no weight moves by
    more than 1e-8.
    """
    D = _differences(X, edges)
    return _descend(X, y, lam2 * D.T @ D, lam1, steps=100)


@mistake("graphnet_fit")
def step_ignores_smoothing(X, y, edges, lam1, lam2):
    """The step size allows for the data term only, so descent diverges when lam2 is large.

    The lam2 term makes the smooth part steeper. Take the eigenvalue of their joint Hessian.
    """
    D = _differences(X, edges)
    return _descend(X, y, lam2 * D.T @ D, lam1, 2000, len(y) / np.linalg.norm(X, 2) ** 2)


@mistake("fused_lasso_penalty")
def fused_along_the_array(w, edges, lam1, lam2):
    """A different convention: this compares each weight with the next, and ours follows edges.

    The first fused lasso was for features in a row. edges lets it work on images too.
    """
    return right.fused_lasso_penalty(w, _chain(len(w)), lam1, lam2)


@mistake("fused_lasso_penalty")
def jumps_summed_with_signs(w, edges, lam1, lam2):
    """The jumps are summed with their signs.

    A jump up would cancel a jump down. Take the absolute value of each, and then sum.
    """
    return lam1 * np.abs(w).sum() + lam2 * _jumps(w, edges).sum()


@mistake("fused_lasso_penalty")
def sizes_compared_for_weights(w, edges, lam1, lam2):
    """The jumps are taken between absolute weights.

    Neighbours of +3 and −3 would then count as equal. Subtract first.
    """
    return right.fused_lasso_penalty(np.abs(w), edges, lam1, lam2)


@mistake("fused_lasso_fit")
def fused_data_term_not_averaged(X, y, edges, lam1, lam2):
    """A different convention: this suits a data term of ‖y − Xw‖²/2, and ours divides by 2M.

    Both penalties act M times too weakly. Keep the 1/M in the step for w.
    """
    return right.fused_lasso_fit(X, y, edges, lam1 / len(y), lam2 / len(y))


@mistake("fused_lasso_fit")
def only_jumps_penalised(X, y, edges, lam1, lam2):
    """The jumps are penalised, but the weights themselves are not.

    A needs a row for every absolute value in the penalty, and N of those belong to lam1.
    """
    return right.fused_lasso_fit(X, y, edges, 0, lam2)


@mistake("fused_lasso_fit")
def multiplier_never_updated(X, y, edges, lam1, lam2):
    """u stays at 0.

    u adds up the gaps between Aw and z, and so forces them to close. Without it the corners of the
    penalty are rounded off, and no neighbours become equal.
    """
    return _admm(X, y, edges, lam1, lam2, 500, memory=0)


@mistake("fused_lasso_fit")
def thresholds_out_of_step_with_rows(X, y, edges, lam1, lam2):
    """The entries of t are not in the order of the rows of A.

    Entry k thresholds row k. The rows that pick out a weight need lam1, and those of an edge lam2.
    """
    return _admm(X, y, edges, lam1, lam2, 2000, order=-1, stops=lambda *moves: max(moves) < 1e-9)


@mistake("fused_lasso_fit")
def stops_when_z_rests(X, y, edges, lam1, lam2):
    """The search stops as soon as z stands still, though u still moves.

    Under a strong penalty, z stays at 0 for some rounds while u builds up. Wait for both.
    """
    return _admm(X, y, edges, lam1, lam2, 2000, stops=lambda z_move, u_move: z_move < 1e-8)


@mistake("fused_lasso_fit")
def stops_when_u_rests(X, y, edges, lam1, lam2):
    """The search stops as soon as u stands still, though z still moves.

    u rests whenever Aw equals z, which can happen long before the end. Wait for both.
    """
    return _admm(X, y, edges, lam1, lam2, 2000, stops=lambda z_move, u_move: u_move < 1e-8)


@mistake("fused_lasso_fit")
def fused_lasso_stopped_early(X, y, edges, lam1, lam2):
    """The search stops before it reaches the minimum.

    Aw can equal z long before the end, and z can rest while u still moves. Stop only when neither
    z nor u moves by more than 1e-8.
    """
    return _admm(X, y, edges, lam1, lam2, 100)
