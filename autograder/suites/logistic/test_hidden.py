"""The public suite's random checks again, on inputs from the secret seed."""

from mlex.author import checks

from .fitting import check_fits, fit_problems
from .test_public import (
    test_at_weights_random,
    test_gradient_extreme,
    test_objective_extreme,
    test_sigmoid_random,
    test_table_random,
)


@checks("logistic_fit")
def test_fit_random(lab):
    """The gradient vanishes at the fit: tall and wide problems, and integers."""
    # Looser than in public, so that no solver with a fixed number of steps fails by bad luck.
    check_fits(lab, fit_problems(lab), steepest=1e-3)
