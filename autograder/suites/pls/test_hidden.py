"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_deflate_random,
    test_direction_covaries,
    test_fit_random,
    test_subjects_random,
)
