"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_decode_random,
    test_encoder_random,
    test_identify_random,
    test_r2_random,
    test_tuning_random,
)
