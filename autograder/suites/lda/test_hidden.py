"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_covariance_random,
    test_direction_random,
    test_given_direction_random,
    test_predict_random,
)
