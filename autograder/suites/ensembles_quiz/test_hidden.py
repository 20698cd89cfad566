from mlex.quiz import answer_key

test_answers = answer_key(
    tree_with_no_training_errors="b",
    chance_that_a_bag_misses_a_subject=(1 - 3 / 60) ** 60,
    variance_of_an_endless_forest=0.2 * 3**2,
    ten_times_as_many_trees="d",
    importance_of_a_twin_voxel="a",
    network_parameters_per_subject=(12 * 8 + 8 + 8 + 1) / 20,
    inverted_dropout_after_training="c",
    gap_that_averaging_cannot_close="b",
)
