"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_copies_random,
    test_fit_random,
    test_loss_random,
    test_residual_random,
    test_weight_random,
)
