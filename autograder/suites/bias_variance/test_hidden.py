"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_decompose_extremes,
    test_decompose_random,
    test_draw_distributions,
    test_draw_source,
    test_draw_without_noise,
    test_simulate_random,
)
