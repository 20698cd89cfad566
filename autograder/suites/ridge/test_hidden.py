"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import test_at_weights_random, test_from_data_random, test_zero_at_the_minimum
