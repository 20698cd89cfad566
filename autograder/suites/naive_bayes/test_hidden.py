"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_copies_random,
    test_fit_random,
    test_model_random,
    test_posterior_extreme,
    test_posterior_random,
)
