from mlex.author import mistake


@mistake("perfect_training_accuracy")
def fit_taken_for_guessing():
    """The labels were not guessed: the classifier saw them.

    That chance would apply to 40 held-out scans. Count the unknowns and the equations in the fit.
    """
    return "a"


@mistake("perfect_training_accuracy")
def separable_taken_for_linear():
    """Separating the training rows does not show that the true link is linear.

    Ask what would happen if you shuffled the labels and fitted again.
    """
    return "b"


@mistake("perfect_training_accuracy")
def perfect_fit_taken_for_noise():
    """A perfect training fit does not show that there is no signal.

    A real effect would be fitted perfectly too. Only unseen rows can tell the two apart.
    """
    return "d"


@mistake("rank_of_pooled_covariance")
def rank_is_voxel_count():
    """That is the size of the matrix, and not its rank.

    It is a sum of one outer product for each row, and each adds at most 1 to the rank.
    """
    return 5000


@mistake("rank_of_pooled_covariance")
def rank_is_row_count():
    """The deviations of the rows are not all independent.

    Deviations from a mean add up to zero, so the last follows from the others.
    """
    return 40


@mistake("rank_of_pooled_covariance")
def one_mean_removed():
    """That allows for one mean only.

    In the pooled covariance, each row is measured from the mean of its own class.
    """
    return 39


@mistake("rank_of_pooled_covariance")
def rank_of_between_class_scatter():
    """That is the rank of the scatter between the two class means.

    The pooled covariance describes the spread within the classes.
    """
    return 1


@mistake("logistic_without_penalty")
def stops_when_separated():
    """That is how the perceptron behaves.

    The log loss of a right row is small but never zero, so the row still has a gradient.
    """
    return "b"


@mistake("logistic_without_penalty")
def convex_taken_for_attained():
    """A convex function need not reach a minimum: exp(−s) does not.

    Take weights that separate the rows, double them, and see what happens to each row's loss.
    """
    return "c"


@mistake("logistic_without_penalty")
def shrinks_without_penalty():
    """Only a penalty pulls the weights towards zero, and lam is 0.

    At w = 0 the loss is far from its lowest, since the rows can be separated.
    """
    return "d"


@mistake("meaning_of_slack")
def slack_taken_for_error():
    """Slack does not mean that a row is misclassified.

    It measures how far y·s falls short of 1. Work out y·s for this row, and look at its sign.
    """
    return "a"


@mistake("meaning_of_slack")
def slack_taken_for_room():
    """Slack is a shortfall, and not room to spare.

    Every row beyond the margin has a slack of exactly 0.
    """
    return "b"


@mistake("meaning_of_slack")
def support_vectors_on_the_edge():
    """A row on the edge of the margin has a slack of 0.

    With a soft margin, those are not the only support vectors.
    """
    return "c"


@mistake("gain_from_the_dual")
def dual_taken_for_simpler():
    """Fewer numbers do not make this a simpler model.

    The primal's best w is already a weighted sum of the 100 rows. It is lam that limits
    overfitting.
    """
    return "a"


@mistake("gain_from_the_dual")
def linear_kernel_taken_for_curved():
    """A linear kernel gives a flat boundary.

    A weighted sum of dot products with x is itself a dot product with x. A curve needs another
    kernel.
    """
    return "c"


@mistake("gain_from_the_dual")
def dual_taken_for_approximate():
    """No voxel is dropped.

    Each entry of the Gram matrix is a sum over all 50,000 of them.
    """
    return "d"


@mistake("neighbours_across_scans")
def grouping_blamed():
    """Both schemes train on about the same number of scans.

    They differ in whose scans those are. Which of them is like meeting a new patient?
    """
    return "a"


@mistake("neighbours_across_scans")
def variance_blamed():
    """Chance does not open a gap of 47 points, even with 40 subjects.

    One of the two schemes has a bias. Ask which training scan is most like a given test scan.
    """
    return "b"


@mistake("neighbours_across_scans")
def scaling_blamed():
    """Scaling affects the distances under both schemes.

    The only thing that changed is which scans may be in the training part.
    """
    return "d"


@mistake("naive_bayes_on_copies")
def copies_add_nothing():
    """That is what the evidence deserves, but not what naive Bayes does.

    It assumes that features are independent within a class, so it takes each copy as news.
    """
    return 0.75


@mistake("naive_bayes_on_copies")
def probability_cubed():
    """The probability was cubed, and not normalised again.

    The other class's product shrinks too, and the two probabilities must add up to 1.
    """
    return 0.422


@mistake("naive_bayes_on_copies")
def two_voxels_counted():
    """That is the answer for two identical features.

    There are three: the voxel and its two copies.
    """
    return 0.9


@mistake("naive_bayes_on_copies")
def complement_cubed():
    """That is 1 minus the cube of the other class's probability.

    Form the product for each class, and only then make the two add up to 1.
    """
    return 0.984


@mistake("auc_after_cubing")
def auc_taken_to_need_values():
    """The AUC does not depend on how large the scores are.

    It compares pairs of rows. Can cubing change which of two probabilities is higher?
    """
    return "b"


@mistake("auc_after_cubing")
def ranking_taken_for_calibration():
    """Calibration depends on the values, and not only on their order.

    Rows that had 0.5 now have 0.125. How many of them are truly +1?
    """
    return "c"


@mistake("auc_after_cubing")
def cubing_taken_to_sharpen():
    """Cubing cannot add information about the labels.

    Ask whether any two rows change places, and what the rows that had 0.5 now claim.
    """
    return "d"
