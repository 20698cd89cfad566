import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _squares(X, Y, runs, candidates, training=np.logical_not, intercept=1):
    """For each run, the squared errors (C, trials, Q)."""
    squares = []
    for run in np.unique(runs):
        test = runs == run
        train = training(test)
        fits = [right.fit_encoder(X[train], Y[train], np.full(Y.shape[1], c)) for c in candidates]
        squares.append(np.array([(Y[test] - intercept * w0 - X[test] @ W) ** 2 for w0, W in fits]))
    return squares


def _chosen(errors, candidates):
    return errors, candidates[errors.argmin(axis=0)]


def _pooled(squares, candidates):
    return _chosen(np.concatenate(squares, axis=1).mean(axis=1), candidates)


@mistake("tune_channels")
def trials_left_out(X, Y, runs, candidates):
    """Leak: one trial was left out at a time, and not one run.

    Its neighbours share its noise and stay in training, so too small a penalty looks best.
    """
    return right.tune_channels(X, Y, np.arange(len(X)), candidates)


@mistake("tune_channels")
def tuned_on_training_error(X, Y, runs, candidates):
    """Leak: the encoder was fitted on all trials, the held-out run included.

    The smallest penalty always wins on the trials that it was fitted to.
    """
    return _pooled(_squares(X, Y, runs, candidates, np.ones_like), candidates)


@mistake("tune_channels")
def runs_weighted_equally(X, Y, runs, candidates):
    """A different convention: this averages the runs' errors, and ours pools their trials.

    The two differ when runs have unequal lengths.
    """
    errors = np.mean([each.mean(axis=1) for each in _squares(X, Y, runs, candidates)], axis=0)
    return _chosen(errors, candidates)


@mistake("tune_channels")
def only_last_run_scored(X, Y, runs, candidates):
    """The errors are those of the last run alone.

    Each round of the loop overwrites the one before. Add them up.
    """
    return _pooled(_squares(X, Y, runs, candidates)[-1:], candidates)


@mistake("tune_channels")
def last_run_overwrites_the_sum(X, Y, runs, candidates):
    """Only the last run's squared errors are counted, though they are divided by all M trials.

    Each round of the loop overwrites the one before. Add them up.
    """
    return _chosen(_squares(X, Y, runs, candidates)[-1].sum(axis=1) / len(X), candidates)


@mistake("tune_channels")
def scored_without_intercepts(X, Y, runs, candidates):
    """The held-out predictions lack w0.

    The errors then mostly measure each channel's baseline.
    """
    return _pooled(_squares(X, Y, runs, candidates, intercept=0), candidates)


@mistake("tune_channels")
def one_penalty_chosen_for_all(X, Y, runs, candidates):
    """One penalty was chosen for all the channels, by their average error.

    The noisiest channels then decide for the clean ones. Choose within each column of errors.
    """
    errors, lams = right.tune_channels(X, Y, runs, candidates)
    return errors, np.full(len(lams), candidates[errors.mean(axis=1).argmin()])


@mistake("tune_channels")
def places_for_penalties(X, Y, runs, candidates):
    """lams holds the places of the best candidates, and not their values.

    Use those places to index candidates.
    """
    errors = right.tune_channels(X, Y, runs, candidates)[0]
    return errors, errors.argmin(axis=0)


@mistake("tune_channels")
def highest_error_chosen(X, Y, runs, candidates):
    """Each channel gets the candidate with the highest error.

    R² is best when it is largest, but an error when it is smallest.
    """
    errors = right.tune_channels(X, Y, runs, candidates)[0]
    return errors, candidates[errors.argmax(axis=0)]
