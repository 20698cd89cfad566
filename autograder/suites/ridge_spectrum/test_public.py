import numpy as np

from mlex.author import checks

from ..ridge_cases import features, regression, whole_regression

# XᵀX is [[6, 5], [5, 6]], with eigenvalues 11 and 1.
X_SMALL = np.array([[2.0, 1.0], [1.0, 2.0], [1.0, 1.0]])
BY_HAND = {
    "ridge_eigenvalues": np.array([15.0, 5.0]),
    "ridge_condition_number": 3.0,
    "shrinkage_factors": np.array([11 / 15, 1 / 5]),
    "ridge_degrees_of_freedom": 14 / 15,
}


def problems(lab):
    """(w, X, y, lams): tall, wide, one-feature and integer problems, with lams out of order."""
    shapes = [(7, 3, [3.0, 0.0, 30.0, 0.3]), (4, 6, [10.0, 0.3]), (5, 1, [2.5])]
    floats = [(*regression(lab, m, n), np.array(lams)) for m, n, lams in shapes]
    return [*floats, (*whole_regression(lab, 6, 4), np.array([2, 10, 30]))]


@checks(*BY_HAND)
def test_spectrum_by_hand(lab):
    """Three rows and two features, small enough to do by hand."""
    lab.compare(X_SMALL, 4.0, expected=BY_HAND[lab.function])


@checks(*BY_HAND)
def test_spectrum_random(lab):
    """Tall problems, with lam = 0 and with integers."""
    for rows, columns, lam in [(7, 3, 0.3), (9, 5, 10.0), (11, 2, 0.0)]:
        lab.compare(features(lab, rows, columns), lam)
    lab.compare(whole_regression(lab, 6, 4)[1], 3)


@checks(*BY_HAND)
def test_spectrum_out_of_order(lab):
    """Unrelated features, whose sizes are in no order."""
    lab.compare(np.eye(5, 3) * lab.rng.uniform([1, 5, 3], [2, 7, 4]), 3.0)


@checks(*BY_HAND)
def test_spectrum_with_flat_directions(lab):
    """More features than rows, and a repeated feature: some directions have s = 0."""
    lab.compare(features(lab, 2, 4), 3.0)
    lab.compare(features(lab, 4, 7), 0.3)
    lab.compare(features(lab, 6, 2)[:, [0, 1, 0]], 10.0)


@checks("spectral_ridge_path")
def test_path_by_hand(lab):
    """Three rows, two features and three penalties, small enough to do by hand."""
    lab.compare(X_SMALL, np.array([1.0, 5.0, 3.0]), np.array([0.0, 4.0, 9.0]))


@checks("spectral_ridge_path")
def test_path_random(lab):
    """Tall and wide problems, with penalties in any order, with lam = 0 and with integers."""
    for _, X, y, lams in problems(lab):
        lab.compare(X, y, lams, scale=0.01)


@checks("ridge_bias_variance")
def test_trade_off_by_hand(lab):
    """Three rows, two features and two penalties, small enough to do by hand."""
    expected = np.array([0.0, 1504 / 675]), np.array([6, 26 / 15])
    lab.compare(X_SMALL, np.array([3.0, -1.0]), 3.0, np.array([0.0, 4.0]), expected=expected)


@checks("ridge_bias_variance")
def test_trade_off_random(lab):
    """Tall and wide problems, with penalties in any order, with lam = 0 and with integers."""
    for (w_true, X, _, lams), noise_sd in zip(problems(lab), [0.4, 1.5, 2.5, 3]):
        lab.compare(X, w_true, noise_sd, lams)
