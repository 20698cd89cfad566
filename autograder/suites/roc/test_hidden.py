"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_counts_random,
    test_curve_close_scores,
    test_curve_random,
    test_curve_ties,
    test_precision_random,
    test_subjects_random,
    test_subjects_ratings,
)
