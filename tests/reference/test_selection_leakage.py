import numpy as np
import pytest
from sklearn.feature_selection import SelectKBest, f_regression, r_regression
from sklearn.linear_model import Ridge, RidgeClassifier
from sklearn.model_selection import StratifiedKFold, cross_val_predict, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import RobustScaler

from reference import leaks, selection

LABELS = np.repeat([1, -1], 25)
FOLDS = list(StratifiedKFold(10, shuffle=True, random_state=0).split(LABELS, LABELS))


def noise(seed):
    return np.random.default_rng(seed).standard_normal((50, 2000))


def sign_of_least_squares(X, y):
    w = np.linalg.lstsq(X, y, rcond=None)[0]
    return lambda X_new: np.sign(X_new @ w)


def fitting(model):
    return lambda X, y: model.fit(X, y).predict


def both_accuracies(seed):
    arguments = sign_of_least_squares, noise(seed), LABELS, 20, FOLDS
    return selection.leaky_cv_accuracy(*arguments), selection.honest_cv_accuracy(*arguments)


def test_noise_scores_88_percent_with_the_leak_and_54_without():
    assert both_accuracies(7) == pytest.approx((0.88, 0.54))


def test_over_200_noise_sets_the_scores_average_90_and_50_percent():
    scores = np.array([both_accuracies(seed) for seed in range(200)])
    assert scores.mean(axis=0).round(2).tolist() == [0.9, 0.5]
    assert scores.std(axis=0).round(2).tolist() == [0.05, 0.09]


def test_correlations_agree_with_scikit_learn_on_unequal_classes():
    X, y = noise(1)[:37] + 3, LABELS[:37]
    assert selection.label_correlations(X, y) == pytest.approx(r_regression(X, y))


def test_honest_accuracy_agrees_with_a_pipeline():
    X, pipeline = noise(2), make_pipeline(SelectKBest(f_regression, k=20), RidgeClassifier())
    expected = np.mean(cross_val_predict(pipeline, X, LABELS, cv=FOLDS) == LABELS)
    fit = fitting(RidgeClassifier())
    assert selection.honest_cv_accuracy(fit, X, LABELS, 20, FOLDS) == pytest.approx(expected)


def test_repaired_studies_agree_with_pipelines():
    X, y, fit = noise(3)[:, :30], noise(4)[:, 0], fitting(Ridge())

    def scores(step):
        pipeline = make_pipeline(step, Ridge())
        return -cross_val_score(pipeline, X, y, cv=FOLDS, scoring="neg_mean_squared_error")

    scaled = scores(RobustScaler(quantile_range=(0, 100)))
    assert leaks.house_study_repaired(fit, X, y, *FOLDS[0]) == pytest.approx(scaled[0])
    screened = scores(SelectKBest(lambda X, y: abs(r_regression(X, y)) * X.std(axis=0), k=5))
    assert leaks.gene_study_repaired(fit, X, y, 5, FOLDS) == pytest.approx(screened.mean())
