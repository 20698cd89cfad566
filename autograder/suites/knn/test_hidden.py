"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_distances_random,
    test_equal_distances,
    test_held_out_random,
    test_neighbours_random,
    test_neighbours_ties,
    test_predict_random,
    test_vote_random,
    test_vote_ties,
)
