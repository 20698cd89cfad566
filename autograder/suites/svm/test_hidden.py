"""The public suite's random checks again, on inputs from the secret seed."""

from mlex.author import checks

from .fitting import judge_fits, problems
from .test_public import test_choose_random, test_classifier_random, test_width_random


@checks("svm_fit")
def test_fit_on_fresh_data(lab):
    """J is close to its minimum on other data of the same kinds."""
    # A slow solver that just passes in public must not lose its marks to an unlucky draw.
    judge_fits(lab, problems(lab), allowed=10.0)
