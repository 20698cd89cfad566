import numpy as np


# %% smoothing_as_a_floor -> smoothing_as_a_floor
# Uses smoothing as a floor and does not add it; shows for any variance above 0.
def naive_bayes_fit(X, y, smoothing):
    groups = [X[y == label] for label in (-1, 1)]
    priors = np.array([len(g) / len(y) for g in groups])
    means = np.array([g.mean(axis=0) for g in groups])
    return priors, means, np.maximum([g.var(axis=0) for g in groups], smoothing)


# %% tie_goes_to_minus_one -> tie_not_plus_one
# argmax picks the first class on a tie; shows for a row midway between two like classes.
def naive_bayes_predict(priors, means, variances, X):
    return 2 * naive_bayes_log_joint(priors, means, variances, X).argmax(axis=1) - 1


# %% prior_copied_too -> prior_copied_too
# Multiplies the whole log odds, prior included; shows when prior is not 0.5 and copies > 1.
def posterior_with_copies(p, prior, copies):
    return np.exp(-np.logaddexp(0, -copies * np.log(p / (1 - p))))


# %% log_of_product_of_variances -> variances_multiplied_before_log
# Multiplies the variances before the log; overflows or underflows with about 1,000 features.
def naive_bayes_log_joint(priors, means, variances, X):
    squares = ((X[:, None, :] - means) ** 2 / variances).sum(axis=2)
    constant = X.shape[1] * np.log(2 * np.pi) + np.log(np.prod(variances, axis=1))
    return np.log(priors) - (squares + constant) / 2


# %% one_shift_for_all_rows -> one_shift_for_all_rows
# Subtracts the overall maximum, not each row's; shows when rows are 750 or more apart.
def naive_bayes_posterior(log_joint):
    joint = np.exp(log_joint - log_joint.max())
    return joint / joint.sum(axis=1, keepdims=True)


# %% odds_overflow -> powers_out_of_range
# Raises the likelihood ratio to a power, so inf / inf; shows for p > prior and many copies.
def posterior_with_copies(p, prior, copies):
    prior_odds = prior / (1 - prior)
    odds = prior_odds * (p / (1 - p) / prior_odds) ** copies
    return odds / (1 + odds)
