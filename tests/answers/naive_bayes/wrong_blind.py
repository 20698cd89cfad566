import numpy as np


# %% fit_smoothing_as_floor -> smoothing_as_a_floor
def naive_bayes_fit(X, y, smoothing):
    parts = [X[y == c] for c in (-1, 1)]
    return (
        np.array([len(p) / len(X) for p in parts]),
        np.array([p.mean(0) for p in parts]),
        np.array([np.maximum(p.var(0), smoothing) for p in parts]),
    )


# %% fit_classes_in_order_met -> classes_in_order_of_appearance
def naive_bayes_fit(X, y, smoothing):
    parts = [X[y == c] for c in dict.fromkeys(y.tolist())]
    return (
        np.array([len(p) / len(X) for p in parts]),
        np.array([p.mean(0) for p in parts]),
        np.array([p.var(0) + smoothing for p in parts]),
    )


# %% joint_log_of_product_of_variances -> variances_multiplied_before_log
def naive_bayes_log_joint(priors, means, variances, X):
    squares = ((X[:, None] - means) ** 2 / variances).sum(2)
    constant = X.shape[1] * np.log(2 * np.pi) + np.log(variances.prod(1))
    return np.log(priors) - (squares + constant) / 2


# %% joint_prior_per_feature -> prior_counted_per_feature
def naive_bayes_log_joint(priors, means, variances, X):
    terms = -((X[:, None] - means) ** 2 / variances + np.log(2 * np.pi * variances)) / 2
    return (terms + np.log(priors)[:, None]).sum(2)


# %% predict_by_argmax -> tie_not_plus_one
def naive_bayes_predict(priors, means, variances, X):
    return np.array([-1, 1])[naive_bayes_log_joint(priors, means, variances, X).argmax(1)]


# %% posterior_global_shift -> one_shift_for_all_rows
def naive_bayes_posterior(log_joint):
    e = np.exp(log_joint - log_joint.max())
    return e / e.sum(1, keepdims=True)


# %% copies_odds_to_a_power -> powers_out_of_range
def posterior_with_copies(p, prior, copies):
    base = prior / (1 - prior)
    odds = base * (p / (1 - p) / base) ** copies
    return odds / (1 + odds)


# %% copies_prior_not_put_back -> prior_never_put_back
def posterior_with_copies(p, prior, copies):
    z = copies * (np.log(p / (1 - p)) - np.log(prior / (1 - prior)))
    return np.exp(-np.logaddexp(0, -z))
