import numpy as np
import pytest
from sklearn.calibration import calibration_curve
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from reference import logistic
from solutions.classification import logistic as model_answer


def problem(rows, columns):
    y = np.where(np.arange(rows) % 3, -1, 1)
    return np.random.default_rng(0).normal(0.5, 1, (rows, columns)) + 0.4 * y[:, None], y


@pytest.mark.parametrize("solver", [logistic, model_answer])
@pytest.mark.parametrize("shape", [(30, 4), (9, 20)])
def test_fit_objective_and_probabilities_match_scikit_learn(solver, shape):
    X, y = problem(*shape)
    twin = LogisticRegression(C=1 / 3, solver="newton-cholesky", tol=1e-12).fit(X, y)
    w0, w = solver.logistic_fit(X, y, 3.0)
    assert np.append(w0, w) == pytest.approx(np.append(twin.intercept_, twin.coef_), abs=1e-5)
    p = twin.predict_proba(X)[:, 1]
    assert solver.stable_sigmoid(twin.decision_function(X)) == pytest.approx(p)
    loss = solver.logistic_objective(twin.intercept_[0], twin.coef_[0], X, y, 0.0)
    assert loss == pytest.approx(log_loss(y, p))


def test_curvature_turns_a_small_error_into_the_gradient():
    X, y = problem(9, 20)
    error = 1e-4 * np.random.default_rng(1).normal(size=21)
    near = np.append(*logistic.logistic_fit(X, y, 0.5)) + error
    gradient = np.append(*logistic.logistic_gradient(near[0], near[1:], X, y, 0.5))
    assert logistic.curvature_at_minimum(X, y, 0.5) @ error == pytest.approx(gradient, abs=1e-7)


def test_weights_on_separable_rows_grow_as_the_penalty_fades():
    X, y = problem(9, 20)
    sizes = [np.linalg.norm(model_answer.logistic_fit(X, y, lam)[1]) for lam in (1, 1e-2, 1e-4)]
    assert np.diff(sizes).min() > 1


def test_calibration_table_matches_scikit_learn():
    rng = np.random.default_rng(0)
    p, y = rng.random(80), rng.choice([-1, 1], 80)
    counts, predicted, observed = logistic.calibration_table(p, y, 5)
    assert counts.sum() == 80
    assert np.array([observed, predicted]) == pytest.approx(
        np.array(calibration_curve(y, p, n_bins=5, strategy="uniform"))
    )
