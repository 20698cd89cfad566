"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_constant_target,
    test_descent_random,
    test_intercept_vanishes,
    test_model_random,
    test_nearest_random,
    test_split_constant_column,
    test_split_narrow_columns,
    test_split_random,
    test_squeeze_random,
    test_target_random,
)
