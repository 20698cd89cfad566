from mlex.quiz import well_formed

test_form = well_formed(
    tree_with_no_training_errors="abcd",
    chance_that_a_bag_misses_a_subject=float,
    variance_of_an_endless_forest=float,
    ten_times_as_many_trees="abcd",
    importance_of_a_twin_voxel="abcd",
    network_parameters_per_subject=float,
    inverted_dropout_after_training="abcd",
    gap_that_averaging_cannot_close="abcd",
)
