from mlex.author import mistake


@mistake("tree_with_no_training_errors")
def few_splits_taken_as_simple():
    """Five splits are not few, when each is picked from over a million.

    The choice of voxel and threshold is fitted too. Shuffle the labels, and a tree of about the
    same size fits those.
    """
    return "a"


@mistake("tree_with_no_training_errors")
def unused_taken_as_useless():
    """A voxel that lost the search may be nearly as good as the winner.

    A split keeps one voxel and discards its correlated neighbours. Other scans would pick another.
    """
    return "c"


@mistake("tree_with_no_training_errors")
def perfect_fit_taken_as_noise():
    """Real signal can give zero training error too.

    An unlimited tree reaches zero on any distinct rows, with signal or without. Only unseen
    subjects tell the two apart.
    """
    return "d"


@mistake("chance_that_a_bag_misses_a_subject")
def chance_for_one_scan():
    """That is the chance of missing one given scan.

    The subject stays unseen only if every draw avoids all three of their scans.
    """
    return (59 / 60) ** 60


@mistake("chance_that_a_bag_misses_a_subject")
def limit_for_one_scan():
    """That is 1/e, the chance that a very large bag misses one given scan.

    The subject stays unseen only if every draw avoids all three of their scans.
    """
    return 0.368


@mistake("chance_that_a_bag_misses_a_subject")
def chance_for_bags_of_subjects():
    """That is the chance for a bag of 20 whole subjects.

    This bag makes 60 draws, and each of them can hit the subject.
    """
    return (19 / 20) ** 20


@mistake("chance_that_a_bag_misses_a_subject")
def scans_missed_independently():
    """The three scans are treated as missed independently.

    A draw that avoids one scan is a little more likely to hit another. Find the chance that one
    draw avoids all three.
    """
    return (59 / 60) ** 180


@mistake("chance_that_a_bag_misses_a_subject")
def limit_for_three_scans():
    """That is the limit for a very large study.

    With 60 draws the exact chance is a little lower. Find the chance that one draw avoids the
    subject.
    """
    return 0.0498


@mistake("chance_that_a_bag_misses_a_subject")
def chance_of_being_seen():
    """That is the chance that the subject is in the bag.

    The question asks for the opposite event.
    """
    return 1 - 0.95**60


@mistake("variance_of_an_endless_forest")
def variance_averaged_away():
    """The variance would vanish only if the trees were uncorrelated.

    Averaging cannot remove an error that all the trees share.
    """
    return 0.0


@mistake("variance_of_an_endless_forest")
def sd_for_variance():
    """The SD stands where the variance belongs.

    A covariance is a correlation times two SDs.
    """
    return 0.6


@mistake("variance_of_an_endless_forest")
def correlation_squared():
    """The correlation was squared.

    A covariance is a correlation times two SDs.
    """
    return 0.36


@mistake("variance_of_an_endless_forest")
def part_that_vanishes():
    """That is the part of the variance that averaging removes.

    What stays is the part that the trees share.
    """
    return 7.2


@mistake("ten_times_as_many_trees")
def forest_overfits_by_size():
    """A forest's trees may fit noise, but adding more of them does not make that worse.

    Each is another draw of the same kind, so their mean only settles towards its limit.
    """
    return "a"


@mistake("ten_times_as_many_trees")
def parameters_counted_as_complexity():
    """The number of parameters is a poor guide here.

    What matters is whether a new tree is fitted to the errors of the earlier ones, or drawn
    independently of them.
    """
    return "b"


@mistake("ten_times_as_many_trees")
def every_ensemble_taken_as_an_average():
    """Only averaging is sure to lower the variance, and not every ensemble is an average.

    A sum of corrections keeps lowering the training loss, even when only noise is left.
    """
    return "c"


@mistake("importance_of_a_twin_voxel")
def redundant_taken_as_unrelated():
    """The dropped voxel predicts the diagnosis well, so it is related to it.

    Its twin took over its work. Dropping the twin instead would have cost just as little.
    """
    return "b"


@mistake("importance_of_a_twin_voxel")
def prediction_taken_as_cause():
    """Predicting the diagnosis does not show that a voxel causes it.

    The illness, or its treatment, may change the voxel. And the other twin would have served as
    well.
    """
    return "c"


@mistake("importance_of_a_twin_voxel")
def replaceable_taken_as_unused():
    """The first forest may have split on it often.

    The second forest was grown afresh, and could use the twin in all of those places.
    """
    return "d"


@mistake("network_parameters_per_subject")
def scans_counted_as_independent():
    """The 200 scans are counted as independent samples.

    Near-identical scans of one person say little more than one of them does.
    """
    return 113 / 200


@mistake("network_parameters_per_subject")
def biases_not_counted():
    """The biases are not counted.

    They are free of the penalty, but they are fitted like any other parameter.
    """
    return 104 / 20


@mistake("network_parameters_per_subject")
def output_bias_not_counted():
    """One parameter is missing from the count.

    The output has a bias too.
    """
    return 112 / 20


@mistake("network_parameters_per_subject")
def output_layer_not_counted():
    """Only the first layer's weights are counted.

    The output has a weight for each hidden unit, and there are biases too.
    """
    return 96 / 20


@mistake("network_parameters_per_subject")
def parameters_not_divided():
    """That is the number of parameters in all.

    Divide it by the number of independent samples.
    """
    return 113


@mistake("network_parameters_per_subject")
def subjects_per_parameter():
    """That is the number of subjects for each parameter.

    The question asks for the ratio the other way round.
    """
    return 20 / 113


@mistake("inverted_dropout_after_training")
def original_dropout_rule():
    """A different convention: that is the rule of the original dropout, and ours is inverted.

    Inverted dropout makes its correction during training. A second one would make the units too
    small.
    """
    return "a"


@mistake("inverted_dropout_after_training")
def scaled_up_with_nothing_dropped():
    """Dividing by 0.8 makes up for dropped units, and none is dropped now.

    Each unit would be a quarter larger than the output layer has learned to expect.
    """
    return "b"


@mistake("inverted_dropout_after_training")
def still_dropping():
    """That is the rule for training.

    The same subject would get a different prediction each time, and the added noise would raise the
    error.
    """
    return "d"


@mistake("gap_that_averaging_cannot_close")
def more_trees_for_a_shift():
    """More trees only remove the noise of the forest's own random draws.

    Every tree learned from the same scanner, so all of them share its quirks.
    """
    return "a"


@mistake("gap_that_averaging_cannot_close")
def more_of_the_same_for_a_shift():
    """More subjects from the same scanner are aimed at the gap between 1 and 4.

    That gap comes from having a finite sample. The other comes from sampling a different
    population.
    """
    return "c"


@mistake("gap_that_averaging_cannot_close")
def honest_bags_for_a_shift():
    """Bags of subjects make the out-of-bag error an honest estimate of the 4.

    They tell the forest nothing about a scanner that it has never met.
    """
    return "d"
