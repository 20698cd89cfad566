"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_any_in_other_units,
    test_any_random,
    test_fits_random,
    test_these_random,
    test_widths_beyond_the_rows,
    test_widths_random,
)
