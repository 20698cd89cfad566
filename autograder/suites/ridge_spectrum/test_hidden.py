"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_path_random,
    test_spectrum_out_of_order,
    test_spectrum_random,
    test_spectrum_with_flat_directions,
    test_trade_off_random,
)
