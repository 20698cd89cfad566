"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_fewest_random,
    test_folds_random,
    test_hat_random,
    test_loo_random,
    test_stratified_random,
)
