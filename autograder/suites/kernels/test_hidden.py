"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import test_from_grams_random, test_gram_random, test_weights_random
