"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_basis_random,
    test_cv_random,
    test_fit_random,
    test_lasso_random,
    test_map_random,
    test_scores_random,
)
