import numpy as np
import pytest
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict
from sklearn.svm import SVC

from reference import svm
from solutions.classification import svm as model_answer

SHAPES_AND_PRICES = [(30, 2, 10.0), (25, 4, 0.1), (10, 30, 0.01), (8, 20, 0.6)]


def data(rows, columns):
    rng = np.random.default_rng(rows)
    y = np.where(np.arange(rows) % 3, -1, 1)
    return rng.normal(2, 1, (rows, columns)) + 0.5 * y[:, None], y


def twin(C):
    return SVC(kernel="linear", C=C, tol=1e-10)


@pytest.mark.parametrize(("rows", "columns", "C"), SHAPES_AND_PRICES)
def test_fit_and_support_vectors_match_scikit_learn(rows, columns, C):
    X, y = data(rows, columns)
    theirs, (w0, w) = twin(C).fit(X, y), svm.svm_fit(X, y, C)
    np.testing.assert_allclose(w, theirs.coef_[0], atol=1e-4)
    least = svm.svm_objective(theirs.intercept_[0], theirs.coef_[0], X, y, C)
    assert svm.svm_objective(w0, w, X, y, C) == pytest.approx(least, rel=1e-4)
    support = np.flatnonzero(svm.svm_support_mask(w0, w, X, y, 1e-6))
    assert support.tolist() == sorted(theirs.support_)


@pytest.mark.parametrize(("rows", "columns", "C"), SHAPES_AND_PRICES)
def test_the_certificate_gives_the_objective_of_any_weights(rows, columns, C):
    X, y = data(rows, columns)
    least, best_w, planes = svm.svm_certificate(X, y, C)
    for w0, *w in np.random.default_rng(0).normal(size=(5, columns + 1)):
        gap = np.sum((w - best_w) ** 2) / 2 + (planes @ [1, w0, *w]).max(axis=0).sum()
        assert least + gap == pytest.approx(svm.svm_objective(w0, np.array(w), X, y, C))


@pytest.mark.parametrize(("rows", "columns", "C"), SHAPES_AND_PRICES)
def test_the_suggested_method_comes_well_within_one_per_cent(rows, columns, C):
    X, y = data(rows, columns)
    reached = svm.svm_objective(*model_answer.svm_fit(X, y, C), X, y, C)
    assert reached <= 1.002 * svm.svm_certificate(X, y, C)[0]


def test_slack_does_not_mean_misclassified():
    X, y = data(25, 4)
    w0, w = svm.svm_fit(X, y, 0.1)
    slack, is_wrong = svm.svm_slack(w0, w, X, y), np.sign(w0 + X @ w) != y
    assert np.any((slack > 0.1) & ~is_wrong)
    assert is_wrong.any() and np.array_equal(slack > 1, is_wrong)


def test_errors_by_c_match_leaving_one_group_out():
    (X, y), subjects, candidates = data(24, 6), np.arange(24) // 6, [1.0, 0.01, 0.2]
    folds = list(LeaveOneGroupOut().split(X, y, subjects))
    expected = [np.sum(cross_val_predict(twin(C), X, y, cv=folds) != y) for C in candidates]
    assert svm.svm_choose_c(svm.svm_fit, X, y, subjects, candidates)[0].tolist() == expected
