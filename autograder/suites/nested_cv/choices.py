"""Whether a choice of candidate is right and, if it is not, which other rule would make it."""

import numpy as np


def deserves_to_win(fold, candidate):
    """Under some reading of the inner folds. Ties have a check of their own."""
    rivals = (max(fold.inner_scores(rival)) for rival in fold.inner)
    return min(fold.inner_scores(candidate)) <= min(rivals) * (1 + 1e-9)


def wrong_choice(fold, number, chosen):
    scores = ", ".join(f"{fold.inner_scores(each)[0]:.4g} for {each}" for each in fold.inner)
    return (
        f"In outer fold {number}, with training rows {sorted(fold.train)}, you chose {chosen}. "
        f"The mean inner-fold MSEs are {scores}."
    )


def rules_behind(watch, folds, chosen):
    """The known mistakes that would have made every one of these choices."""
    # Outer fold, candidate, inner fold.
    errors = [
        [[m.errors_on(fold.train - m.rows) for m in ways[0]] for ways in fold.inner.values()]
        for fold in folds
    ]

    def table(measure):
        return np.array([[[measure(e) for e in each] for each in fold] for fold in errors])

    mses, sizes = table(lambda e: e @ e / len(e)), table(len)
    means = mses.mean(axis=2)
    picks = [
        (mistake, scores.argmin(axis=1))
        for mistake, scores in [
            ("worst_candidate_chosen", -means),
            ("one_inner_fold_decides", mses[:, :, -1]),
            ("one_inner_fold_decides", mses[:, :, 0]),
            ("luckiest_inner_fold_decides", mses.min(axis=2)),
            ("inner_folds_vote", -(mses == mses.min(axis=1, keepdims=True)).sum(axis=2)),
            ("inner_scores_rounded", means.round(4)),
            ("inner_scores_truncated", means.astype(watch.y.dtype)),
            ("inner_scores_truncated", mses.astype(watch.y.dtype).mean(axis=2)),
            ("median_of_inner_folds", np.median(mses, axis=2)),
            ("inner_errors_pooled", (mses * sizes).sum(axis=2)),
            ("chosen_by_unsquared_errors", np.sqrt(mses).mean(axis=2)),
            ("chosen_by_unsquared_errors", table(lambda e: abs(e).mean()).mean(axis=2)),
            ("inner_scores_carried_over", means.cumsum(axis=0)),
            ("inner_scores_never_cleared", _running_mean(means, axis=1)),
            ("inner_scores_never_cleared", _running_mean(means.ravel(), 0).reshape(means.shape)),
            ("inner_scores_never_cleared", means.cumsum(axis=1)),
            ("chosen_by_mean_error", table(lambda e: e.mean() ** 2).mean(axis=2)),
            ("chosen_by_mean_error", table(np.mean).mean(axis=2)),
            ("chosen_by_mean_error", -table(np.mean).mean(axis=2)),
            ("best_score_never_reset", np.minimum.accumulate(means, axis=0)),
            ("one_choice_for_all_folds", means.sum(axis=0) + 0 * means),
            (
                "running_mean_compared",
                _running_mean(mses, axis=2).min(axis=2),
            ),
            ("validated_against_other_targets", _rescored(watch, folds, _targets_by_position)),
            ("inner_predictions_broadcast", _rescored(watch, folds, _targets_as_a_column)),
        ]
    ]
    if all({m.candidate for m in fold.tested} == fold.inner.keys() for fold in folds):
        best = [min(fold.tested, key=lambda m: m.mse_on(fold.test)) for fold in folds]
        picks.append(("chosen_on_test_rows", [watch.candidates.index(m.candidate) for m in best]))
    places = [watch.candidates.index(candidate) for candidate in chosen]
    return {mistake for mistake, picked in picks if list(picked) == places}


def _running_mean(values, axis):
    return values.cumsum(axis) / np.ones_like(values).cumsum(axis)


def _targets_by_position(y, fold, rows):
    return y[[fold.tested[0].order.index(row) for row in rows]]


def _targets_as_a_column(y, fold, rows):
    return y[rows, None]


def _rescored(watch, folds, targets):
    """The inner scores of the same predictions against other targets."""

    def mse(fold, model):
        rows = sorted(fold.train - model.rows)
        return np.mean((watch.y[rows] + model.errors_on(rows) - targets(watch.y, fold, rows)) ** 2)

    return np.array(
        [[sum(mse(fold, m) for m in ways[0]) for ways in fold.inner.values()] for fold in folds]
    )
