import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _shares(joint):
    return joint / joint.sum(axis=1, keepdims=True)


def _log_odds(p):
    return np.log(p / (1 - p))


def _probability(log_odds):
    return np.exp(-np.logaddexp(0, -log_odds))


@mistake("naive_bayes_posterior")
def exp_out_of_range(log_joint):
    """It is right for moderate entries, but not for entries in the thousands.

    exp gives 0 below about −745 and infinity above 709, and 0/0 and inf/inf are NaN. Only the
    difference within a row matters, so shift each row until its larger entry is harmless.
    """
    return _shares(np.exp(log_joint))


@mistake("naive_bayes_posterior")
def one_shift_for_all_rows(log_joint):
    """The largest entry of the whole array is subtracted from every row.

    Rows far below it still round to 0/0. Each row needs a shift of its own.
    """
    return _shares(np.exp(log_joint - log_joint.max()))


@mistake("naive_bayes_posterior")
def each_column_shifted(log_joint):
    """Each column is shifted by its own largest entry, and not each row.

    A shift cancels only if both classes of a row get the same one.
    """
    return _shares(np.exp(log_joint - log_joint.max(axis=0)))


@mistake("naive_bayes_posterior")
def divided_by_column_sums(log_joint):
    """It divides by the sum of each column, and not of each row.

    The two classes compete within a row, so the sum runs along axis 1.
    """
    return _shares(never_normalised(log_joint).T).T


@mistake("naive_bayes_posterior")
def logarithms_normalised(log_joint):
    """The logarithms are divided by their sum, and not the densities.

    With negative logarithms, that even gives the likelier class the smaller share.
    """
    return _shares(log_joint)


@mistake("naive_bayes_posterior")
def never_normalised(log_joint):
    """Each row is scaled so that its larger entry is 1, and not so that its sum is 1.

    The shift only keeps exp in range. The division by the sum is still needed.
    """
    return np.exp(log_joint - log_joint.max(axis=1, keepdims=True))


@mistake("naive_bayes_posterior")
def normalised_down_the_columns(log_joint):
    """Each column sums to 1, and not each row.

    The two classes compete within a row. Other rows have no say in it.
    """
    return right.naive_bayes_posterior(log_joint.T).T


@mistake("naive_bayes_posterior")
def divided_by_the_grand_total(log_joint):
    """It divides by the sum over all rows, and not by each row's own sum.

    The two classes compete within a row. Without axis=1, NumPy sums every entry.
    """
    joint = never_normalised(log_joint)
    return joint / joint.sum()


@mistake("naive_bayes_posterior")
def log_posterior(log_joint):
    """These are the logarithms of the probabilities.

    Once a row is normalised it is safe to leave the logarithms, so finish with exp.
    """
    return log_joint - np.logaddexp(log_joint[:, :1], log_joint[:, 1:])


@mistake("posterior_with_copies")
def prior_copied_too(p, prior, copies):
    """The prior is counted once for every copy.

    p holds both the prior and the evidence. Only the features are copied, so separate the two.
    """
    return _probability(copies * _log_odds(p))


@mistake("posterior_with_copies")
def prior_never_taken_out(p, prior, copies):
    """The whole posterior is treated as evidence, and the prior is then applied once more.

    p holds the prior already. Take it out before you repeat what is left.
    """
    return _probability(_log_odds(prior) + copies * _log_odds(p))


@mistake("posterior_with_copies")
def prior_never_put_back(p, prior, copies):
    """The prior is taken out, and not put back.

    It still counts once. With one copy, the result must be p itself.
    """
    return _probability(copies * (_log_odds(p) - _log_odds(prior)))


@mistake("posterior_with_copies")
def probability_raised_to_a_power(p, prior, copies):
    """The probability itself is raised to a power.

    Both classes would then lose probability. It is their likelihoods that are multiplied, and the
    results must be scaled to sum to 1 again.
    """
    return p**copies


@mistake("posterior_with_copies")
def copies_change_nothing(p, prior, copies):
    """p comes back unchanged.

    An ideal model would do just that. Naive Bayes multiplies in one density for every column,
    whether it is a copy or not.
    """
    return p


@mistake("posterior_with_copies")
def powers_out_of_range(p, prior, copies):
    """It is right for a few copies, but not for thousands.

    A power of 5,000 rounds to 0 or overflows, and 0/0 and inf/inf are NaN. Stay in logarithms
    until the last step, as naive_bayes_posterior does.
    """
    odds = prior / (1 - prior) * np.exp(_log_odds(p) - _log_odds(prior)) ** copies
    return odds / (1 + odds)
