"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_accuracy_random,
    test_correlations_random,
    test_rows_and_columns,
    test_top_random,
)
