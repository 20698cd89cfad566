"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_batches_random,
    test_epoch_random,
    test_gradient_random,
    test_schedule_random,
    test_training_random,
)
