"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_correlations_random,
    test_directions_random,
    test_directions_signs,
    test_held_out_order,
    test_held_out_random,
    test_perfect_random,
    test_root_random,
    test_root_repeated_eigenvalues,
)
