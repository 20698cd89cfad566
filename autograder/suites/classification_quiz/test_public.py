from mlex.quiz import well_formed

test_form = well_formed(
    perfect_training_accuracy="abcd",
    rank_of_pooled_covariance=float,
    logistic_without_penalty="abcd",
    meaning_of_slack="abcd",
    gain_from_the_dual="abcd",
    neighbours_across_scans="abcd",
    naive_bayes_on_copies=float,
    auc_after_cubing="abcd",
)
