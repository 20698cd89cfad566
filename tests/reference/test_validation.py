import numpy as np
import pytest
from scipy import stats
from sklearn import model_selection
from sklearn.linear_model import LinearRegression, Ridge

from reference import validation
from solutions.validation import grouped_cv, kfold

RNG = np.random.default_rng(0)
X = RNG.normal(1, 2, (23, 4))
Y = X[:, 0] + RNG.normal(size=23)
GROUPS = RNG.permutation(np.repeat([9, -2, 4, 30, 5], [1, 8, 3, 5, 6]))
FOLDS = validation.folds_in_order(RNG.permutation(23), 4)
MSE = "neg_mean_squared_error"


def fit_ridge(X, y, lam=1.0):
    return Ridge(alpha=lam).fit(X, y).predict


def test_fold_scores_agree_with_cross_val_score():
    expected = -model_selection.cross_val_score(Ridge(), X, Y, cv=FOLDS, scoring=MSE)
    assert validation.fold_mses(fit_ridge, X, Y, FOLDS) == pytest.approx(expected)


def test_holdout_agrees_with_a_grid_search_on_one_split():
    train, held_out, test = split = np.split(np.arange(23), [10, 17])
    candidates = [300.0, 0.01, 3.0, 30.0]
    search = model_selection.GridSearchCV(
        Ridge(), {"alpha": candidates}, cv=[(train, held_out)], scoring=MSE
    ).fit(X[:17], Y[:17])
    mses = validation.validation_mses(fit_ridge, X, Y, train, held_out, candidates)
    assert mses == pytest.approx(-search.cv_results_["mean_test_score"])
    expected = search.best_params_["alpha"], -search.score(X[test], Y[test])
    assert validation.choose_refit_test(fit_ridge, X, Y, split, candidates) == pytest.approx(
        expected
    )


def test_standard_error_agrees_with_scipy():
    _, standard_error = validation.mse_with_standard_error(Y, X[:, 0])
    assert standard_error == pytest.approx(stats.sem((Y - X[:, 0]) ** 2))


def test_leave_one_out_agrees_with_cross_val_predict():
    model, scheme = LinearRegression(fit_intercept=False), model_selection.LeaveOneOut()
    residuals, leverages = validation.loo_by_hat_matrix(X, Y)
    assert residuals == pytest.approx(Y - model_selection.cross_val_predict(model, X, Y, cv=scheme))
    assert residuals * (1 - leverages) == pytest.approx(Y - model.fit(X, Y).predict(X))


def test_fewest_fits_agrees_with_trying_real_folds():
    for m in range(2, 30):
        smallest = {
            k: min(len(train) for train, _ in model_selection.KFold(k).split(range(m)))
            for k in range(2, m + 1)
        }
        for min_train in range(1, m):
            expected = min(k for k, rows in smallest.items() if rows >= min_train)
            assert validation.fewest_fits(m, min_train, m) == expected


def test_stratified_folds_share_classes_as_scikit_learn_does():
    labels = np.repeat([0, 1, 2], [11, 5, 7])

    def shares(folds):
        return sorted(np.bincount(labels[test]).tolist() for _, test in folds)

    ours = kfold.stratified_folds(labels, 4, np.random.default_rng(0))
    assert shares(ours) == shares(model_selection.StratifiedKFold(4).split(X, labels))


def test_group_scores_agree_with_leave_one_group_out():
    by_group = list(model_selection.LeaveOneGroupOut().split(X, groups=GROUPS))
    np.testing.assert_equal(validation.leave_one_group_out(GROUPS), by_group)
    expected = [
        np.mean((model_selection.cross_val_predict(Ridge(), X, Y, cv=folds) - Y) ** 2)
        for folds in (FOLDS, by_group)
    ]
    assert validation.grouping_optimism(fit_ridge, X, Y, GROUPS, FOLDS)[:2] == pytest.approx(
        expected
    )


def test_only_grouped_folds_share_no_group():
    grouped = grouped_cv.group_kfold_indices(GROUPS, 3, np.random.default_rng(0))
    assert not validation.shared_group_fractions(GROUPS, grouped).any()
    assert validation.shared_group_fractions(GROUPS, FOLDS).min() > 0.5


def test_best_of_twenty_guessers_scores_63_percent_on_fifty_rows():
    chance_of_more = 1 - stats.binom.cdf(np.arange(50), 50, 0.5) ** 20
    assert round(chance_of_more.sum() / 50, 2) == 0.63
