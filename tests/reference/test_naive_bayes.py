import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.naive_bayes import GaussianNB

from reference import naive_bayes

Y = np.where(np.arange(21) % 3, -1, 1)


def data(columns):
    return np.split(np.random.default_rng(0).normal(2, 3, (33, columns)), [len(Y)])


def twin(X, smoothing):
    return GaussianNB(var_smoothing=smoothing / X.var(axis=0).max()).fit(X, Y)


@pytest.mark.parametrize("columns", [3, 2000])
def test_every_step_matches_scikit_learn(columns):
    X, X_test = data(columns)
    model, theirs = naive_bayes.naive_bayes_fit(X, Y, 0.3), twin(X, 0.3)
    for ours, expected in zip(model, (theirs.class_prior_, theirs.theta_, theirs.var_)):
        assert_allclose(ours, expected)
    log_joint = naive_bayes.naive_bayes_log_joint(*model, X_test)
    assert_allclose(log_joint, theirs.predict_joint_log_proba(X_test))
    assert_allclose(naive_bayes.naive_bayes_posterior(log_joint), theirs.predict_proba(X_test))
    assert_array_equal(naive_bayes.naive_bayes_predict(*model, X_test), theirs.predict(X_test))


@pytest.mark.parametrize("copies", [1, 4, 50])
def test_copies_give_what_a_fit_on_repeated_columns_does(copies):
    X, X_test = data(3)
    p = twin(X, 0.3).predict_proba(X_test)[:, 1]
    refitted = twin(np.tile(X, copies), 0.3).predict_proba(np.tile(X_test, copies))[:, 1]
    assert_allclose(naive_bayes.posterior_with_copies(p, 1 / 3, copies), refitted)
