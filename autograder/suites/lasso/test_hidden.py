"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_fit_random,
    test_lam_max_random,
    test_path_random,
    test_sweep_random,
    test_sweep_zero_column,
    test_threshold_random,
)
