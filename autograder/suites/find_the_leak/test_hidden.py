"""The public suite's random checks again, on inputs from the secret seed."""

from .test_public import (
    test_engine_random,
    test_gene_random,
    test_house_random,
    test_patient_random,
    test_survey_random,
)
