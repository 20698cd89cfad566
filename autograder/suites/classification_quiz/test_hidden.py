from mlex.quiz import answer_key

test_answers = answer_key(
    perfect_training_accuracy="c",
    rank_of_pooled_covariance=38,
    logistic_without_penalty="a",
    meaning_of_slack="d",
    gain_from_the_dual="b",
    neighbours_across_scans="c",
    naive_bayes_on_copies=27 / 28,
    auc_after_cubing="a",
)
