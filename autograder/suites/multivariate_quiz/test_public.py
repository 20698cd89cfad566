from mlex.quiz import well_formed

test_form = well_formed(
    which_analysis_is_supervised="abcd",
    axes_in_a_wide_study=float,
    share_of_the_first_axis=float,
    unsupervised_step_before_a_classifier="abcd",
    clusters_chosen_by_inertia="abcd",
    sources_that_ica_cannot_unmix="abcd",
    meaning_of_a_canonical_correlation="abcd",
    voxel_with_a_decoding_weight="abcd",
)
