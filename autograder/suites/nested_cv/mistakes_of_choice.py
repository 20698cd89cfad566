import numpy as np

from mlex.author import mistake

from .mistakes_of_procedure import Procedure, kfold_indices, mse


@mistake("nested_cv")
def worst_candidate_chosen(*arguments):
    """The candidate with the highest inner MSE was chosen.

    An accuracy is better when it is higher, but an error when it is lower.
    """
    return Procedure(*arguments).combining(lambda mses: -mses.mean())


@mistake("nested_cv")
def one_inner_fold_decides(*arguments):
    """Only one inner fold, the first or the last, counts towards the choice.

    Keep every inner fold's MSE, and compare the candidates after that loop has ended. Is a score
    overwritten in each pass, or a line indented too little?
    """
    return Procedure(*arguments).combining(lambda mses: mses[-1])


@mistake("nested_cv")
def luckiest_inner_fold_decides(*arguments):
    """The candidate with the lowest MSE on any single inner fold was chosen.

    That rewards luck. Average each candidate's inner folds first, and then compare.
    """
    return Procedure(*arguments).combining(np.min)


@mistake("nested_cv")
def running_mean_compared(*arguments):
    """A candidate can win on the mean of only its first few inner folds.

    The comparison with the best so far belongs after the loop over inner folds, not inside it.
    """
    return Procedure(*arguments).combining(lambda m: min(m[: i + 1].mean() for i in range(len(m))))


@mistake("nested_cv")
def median_of_inner_folds(*arguments):
    """The candidates were compared by the median of their inner-fold MSEs, and not the mean.

    A median ignores a fold in which a candidate fails badly. The test MSE will not.
    """
    return Procedure(*arguments).combining(np.median)


@mistake("nested_cv")
def inner_folds_vote(*arguments):
    """The candidate that wins the most inner folds was chosen, and not the one with the best mean.

    A vote ignores by how much a candidate wins or loses. The test MSE will not.
    """
    p = Procedure(*arguments)
    return p.run(lambda train, _: -np.bincount(p.table(p.split(train)).argmin(axis=0)))


@mistake("nested_cv")
def inner_scores_rounded(*arguments):
    """Inner scores that are small but different count as a tie.

    Are they rounded, or compared with a fixed margin? An MSE is as small as the units of y make it,
    so compare the scores as they are.
    """
    return Procedure(*arguments).combining(lambda mses: mses.mean().round(4))


@mistake("nested_cv")
def inner_errors_pooled(*arguments):
    """A different convention: the inner squared errors are pooled, and ours are averaged by fold.

    Pooling gives a larger fold more weight. Here each inner fold gets an MSE of its own, and those
    count equally.
    """
    return Procedure(*arguments).combining(np.sum, lambda p, y: np.sum((p - y) ** 2))


@mistake("nested_cv")
def chosen_by_unsquared_errors(*arguments):
    """The candidates were compared by absolute errors or by root MSEs, and not by MSEs.

    Both forgive large errors more than the MSE does, so they can prefer another candidate.
    """
    return Procedure(*arguments).combining(np.mean, lambda p, y: mse(p, y) ** 0.5)


@mistake("nested_cv")
def inner_scores_carried_over(*arguments):
    """Leak: the inner scores of earlier outer folds count towards later choices.

    Those scores came from rows that are now the test rows. Start afresh in each outer fold.
    """
    p, seen = Procedure(*arguments), []
    return p.run(lambda train, _: seen.append(p.means(train)) or np.sum(seen, axis=0))


@mistake("nested_cv")
def best_score_never_reset(*arguments):
    """Leak: the best score so far is carried from one outer fold into the next.

    An earlier winner then stays on, though it won on rows that are now the test rows. Reset the
    best score inside the outer loop.
    """
    p, seen = Procedure(*arguments), []
    return p.run(lambda train, _: seen.append(p.means(train)) or np.min(seen, axis=0))


@mistake("nested_cv")
def one_choice_for_all_folds(*arguments):
    """Leak: the inner scores of all outer folds were combined into one choice.

    One fold's training rows are the others' test rows. Each outer fold must choose alone, and the
    choices may well differ.
    """
    p = Procedure(*arguments)
    outer = p.outer()
    totals = sum(p.means(train) for train, _ in outer)
    return p.run(lambda *_: totals, outer=outer)


@mistake("nested_cv")
def validated_against_other_targets(*arguments):
    """The inner predictions were compared with the targets of other rows.

    Inner indices are positions within the training part. They picked the right rows of X, but were
    then applied to the whole of y.
    """
    p = Procedure(*arguments)

    def rank(train, _):
        folds = kfold_indices(len(train), p.k_inner, p.rng)
        return [
            sum(
                mse(p.fit(p.X[train[a]], p.y[train[a]], c)(p.X[train[b]]), p.y[b]) for a, b in folds
            )
            for c in p.candidates
        ]

    return p.run(rank)


@mistake("nested_cv")
def tie_to_a_later_candidate(*arguments):
    """On a tie, a later candidate wins.

    The first in the list should. <= lets a later one replace it, and so can sorting the candidates,
    or taking the minimum of (score, candidate) pairs.
    """
    p = Procedure(*arguments)
    p.candidates = p.candidates[::-1]
    return p.run()


@mistake("nested_cv")
def position_for_candidate(*arguments):
    """chosen holds positions in the list, and not the candidates themselves.

    np.argmin says where the lowest score is. Look that place up in candidates.
    """
    p = Procedure(*arguments)
    scores, chosen = p.run()
    return scores, [p.candidates.index(candidate) for candidate in chosen]


@mistake("nested_cv")
def chosen_before_scores(*arguments):
    """It returns (chosen, scores), and not (scores, chosen)."""
    return Procedure(*arguments).run()[::-1]


@mistake("nested_cv")
def scores_and_chosen_out_of_step(*arguments):
    """scores and chosen hold the right values, but list the folds in different orders.

    scores[i] must be the test MSE of the fold that chose chosen[i]. Was one of them sorted alone?
    """
    scores, chosen = Procedure(*arguments).run()
    return np.sort(scores), chosen


@mistake("nested_cv")
def candidate_skipped(*arguments):
    """One of the candidates is never tried on the inner folds.

    Check the bounds of the loop, and that fit is given the loop's own candidate.
    """
    p = Procedure(*arguments)
    p.candidates = p.candidates[:-1] or p.candidates
    return p.run()


@mistake("nested_cv")
def another_candidate_refitted(*arguments):
    """The model that is tested was fitted with another candidate than the chosen one.

    After a loop, its variable still holds the last candidate. Refit with the best.
    """
    p = Procedure(*arguments)
    return p.run(score=lambda _, *fold: p.error(p.candidates[-1], *fold))


@mistake("nested_cv")
def root_of_mse(*arguments):
    """The score is the root of the MSE.

    That is in the units of y, and is often reported. Here the score is the MSE itself.
    """
    return Procedure(*arguments).scoring(lambda p, y: mse(p, y) ** 0.5)


@mistake("nested_cv")
def squared_errors_summed(*arguments):
    """The squared errors were summed, and not averaged.

    A sum grows with the size of the fold. Divide by the number of test rows.
    """
    return Procedure(*arguments).scoring(lambda p, y: mse(p, y) * len(y))


@mistake("nested_cv")
def mse_halved(*arguments):
    """A different convention: the score is half the MSE, and ours is the MSE.

    The half tidies the gradient of a training loss. A test score has no use for it.
    """
    return Procedure(*arguments).scoring(lambda p, y: mse(p, y) / 2)


@mistake("nested_cv")
def absolute_errors(*arguments):
    """The score is the mean absolute error, and not the mean squared error."""
    return Procedure(*arguments).scoring(lambda p, y: np.abs(p - y).mean())


@mistake("nested_cv")
def squared_after_averaging(*arguments):
    """The errors were averaged first, and then squared.

    Errors of opposite sign cancel that way. Square each one, and then average.
    """
    return Procedure(*arguments).scoring(lambda p, y: np.mean(p - y) ** 2)


@mistake("nested_cv")
def predictions_broadcast(*arguments):
    """Every prediction was compared with every target.

    A (P, 1) column minus a (P,) vector is a (P, P) matrix. Keep both as vectors.
    """
    return Procedure(*arguments).scoring(lambda p, y: mse(p[:, None], y))


@mistake("nested_cv")
def inner_scores_never_cleared(*arguments):
    """Each candidate's score includes the inner MSEs of the candidates before it.

    Start a new list, or a new total, for each candidate.
    """
    p = Procedure(*arguments)
    return p.run(lambda train, _: p.means(train).cumsum() / np.arange(1, len(p.candidates) + 1))


@mistake("nested_cv")
def chosen_by_mean_error(*arguments):
    """In the inner folds, the errors are averaged with their signs.

    Errors of opposite sign cancel that way. Square each one, and then average.
    """
    return Procedure(*arguments).combining(np.mean, lambda p, y: np.mean(p - y) ** 2)


@mistake("nested_cv")
def inner_predictions_broadcast(*arguments):
    """In the inner folds, every prediction was compared with every target.

    A (P, 1) column minus a (P,) vector is a (P, P) matrix. Keep both as vectors.
    """
    return Procedure(*arguments).combining(np.mean, lambda p, y: mse(p[:, None], y))


@mistake("nested_cv")
def zero_taken_for_none(fit, X, y, candidates, *rest):
    """A candidate of 0 is not chosen, even when it is the best.

    In a test such as `if not best`, 0 counts as false. Write `best is None`.
    """
    return Procedure(fit, X, y, [c for c in candidates if c], *rest).combining(np.mean)


@mistake("nested_cv")
def inner_scores_truncated(fit, X, y, *rest):
    """When y holds integers, the inner scores are cut to whole numbers before they are compared.

    An array with y's dtype drops every fraction that is stored in it. Make it a float array.
    """
    return Procedure(fit, X, y, *rest).combining(lambda mses: mses.mean().astype(y.dtype))
