"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import test_split_sizes, test_standard_error_random, test_tuning_random
