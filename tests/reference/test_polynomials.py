import json
from pathlib import Path

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import PolynomialFeatures

from reference import polynomials
from solutions.polynomials import vandermonde

NIST = Path(__file__).parents[3] / "shared" / "data"

# Degree: training MSE and test MSE.
ERROR_BY_DEGREE = {
    1: (0.735982, 0.628704),
    3: (0.298506, 0.230743),
    4: (0.158035, 0.163076),
    8: (0.091482, 0.170506),
    10: (0.090151, 0.288952),
    11: (0.068688, 5.540085),
    12: (0.065534, 0.623121),
}


def noisy_sine():
    rng = np.random.default_rng(1)
    data = []
    for rows in (30, 200):
        x = 4 * rng.random(rows)
        data += [x, np.sin(2 * x) + 0.4 * rng.standard_normal(rows)]
    return data


def error_of(w, x, y):
    return np.mean((polynomials.predict_polynomial(w, x) - y) ** 2)


def test_agrees_with_scikit_learn():
    x, y, x_test, _ = noisy_sine()
    X, X_test = (PolynomialFeatures(4).fit_transform(each[:, None]) for each in (x, x_test))
    twin = LinearRegression(fit_intercept=False).fit(X, y)
    w = polynomials.fit_polynomial(x, y, 4)
    np.testing.assert_allclose(polynomials.vandermonde(x, 4), X)
    np.testing.assert_allclose(w, twin.coef_)
    np.testing.assert_allclose(polynomials.predict_polynomial(w, x_test), twin.predict(X_test))


# One digit fewer than QR usually keeps, since the last depends on the platform.
@pytest.mark.parametrize(("problem", "digits"), [("norris", 11), ("wampler1", 8), ("filip", 7)])
@pytest.mark.parametrize("module", [polynomials, vandermonde], ids=["reference", "model answer"])
@pytest.mark.skipif(not NIST.is_dir(), reason="NIST's data is absent")
def test_keeps_the_digits_that_nist_certifies(module, problem, digits):
    certified = json.loads((NIST / "certified.json").read_text(encoding="utf-8"))[problem]
    y, x = np.loadtxt(NIST / certified["file"], delimiter=",", skiprows=1, unpack=True)
    w = module.fit_polynomial(x, y, certified["degree"])
    np.testing.assert_allclose(w, certified["coef"], rtol=10.0**-digits)


@pytest.mark.parametrize("degree", ERROR_BY_DEGREE)
def test_error_by_degree(degree):
    x, y, x_test, y_test = noisy_sine()
    w = polynomials.fit_polynomial(x, y, degree)
    errors = error_of(w, x, y), error_of(w, x_test, y_test)
    assert errors == pytest.approx(ERROR_BY_DEGREE[degree], abs=1e-6)


def test_a_sweep_on_rescaled_x_gives_the_same_table_and_chooses_degree_four():
    x, y, x_test, y_test = noisy_sine()
    degrees = list(range(1, 13))
    train, test = polynomials.errors_by_degree(x / 2 - 1, y, x_test / 2 - 1, y_test, degrees)
    for degree, errors in ERROR_BY_DEGREE.items():
        assert (train[degree - 1], test[degree - 1]) == pytest.approx(errors, abs=1e-6)
    assert polynomials.best_degree(degrees, test) == 4


@pytest.mark.parametrize("degree", range(1, 13))
def test_the_normal_equations_break_from_degree_ten_unless_x_is_rescaled(degree):
    x, y, _, _ = noisy_sine()

    def relative_error(x):
        X, w = polynomials.vandermonde(x, degree), polynomials.fit_polynomial(x, y, degree)
        return np.abs(np.linalg.solve(X.T @ X, X.T @ y) - w).max() / np.abs(w).max()

    assert relative_error(x / 2 - 1) < 1e-5
    # Rounding differs between platforms, so degree 9, on the edge, may fall either way.
    if degree != 9:
        assert (relative_error(x) > 2e-3) == (degree >= 10)
