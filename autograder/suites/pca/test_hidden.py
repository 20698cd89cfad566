"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_axes_are_columns,
    test_axes_random,
    test_axes_tied,
    test_given_axes_random,
    test_loss_random,
    test_needed_random,
    test_shares_random,
)
