"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_absolute_fit_random,
    test_log_loss_of_large_scores,
    test_margins_random,
    test_recipe_random,
    test_residuals_random,
    test_weighted_random,
)
