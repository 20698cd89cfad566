"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_cv_constant_column,
    test_cv_rows,
    test_cv_scores,
    test_fit_constant_column,
    test_fit_random,
    test_given_statistics_random,
    test_split_constant_column,
    test_split_random,
)
