"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import test_curves_random, test_gap_random, test_verdict_random
