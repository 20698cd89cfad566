"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_group_folds_random,
    test_one_out_random,
    test_optimism_random,
    test_shared_random,
)
