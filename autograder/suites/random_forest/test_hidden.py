"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_bag_of_many_subjects,
    test_out_of_bag_random,
    test_predictions_random,
    test_row_in_every_bag,
    test_running_random,
    test_subsets_are_random,
    test_subsets_sizes,
    test_variance_random,
)
