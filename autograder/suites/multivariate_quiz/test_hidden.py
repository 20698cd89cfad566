from mlex.quiz import answer_key

test_answers = answer_key(
    which_analysis_is_supervised="c",
    axes_in_a_wide_study=39,
    share_of_the_first_axis=36 / 49,
    unsupervised_step_before_a_classifier="a",
    clusters_chosen_by_inertia="d",
    sources_that_ica_cannot_unmix="b",
    meaning_of_a_canonical_correlation="c",
    voxel_with_a_decoding_weight="b",
)
