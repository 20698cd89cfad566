"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_decay_overshoots,
    test_decay_random,
    test_path_diverges,
    test_path_of_no_steps,
    test_path_random,
    test_path_settles,
    test_step_only_decays,
    test_step_random,
    test_threshold_dependent_columns,
    test_threshold_random,
    test_threshold_steepest_in_the_middle,
)
