"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_any_labels,
    test_gain_random,
    test_grow_random,
    test_impurity_random,
    test_predict_random,
    test_split_random,
)
