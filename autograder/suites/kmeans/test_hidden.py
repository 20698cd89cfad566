"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_empty_cluster,
    test_given_labels_random,
    test_lloyd_idle_centres,
    test_lloyd_random,
    test_nearest_random,
    test_restarts_random,
)
