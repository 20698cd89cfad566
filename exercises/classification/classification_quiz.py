"""Classification: eight questions, and one to answer in your own words.

Each function is a question. Make it return a letter, as in

    return "a"

or a number where one is asked for. Labels are −1 and +1. M is the number of rows, and N the
number of features.
"""


def perfect_training_accuracy() -> str:
    """A linear classifier is fitted to 40 scans of 5,000 voxels, and labels all 40 rightly.
    The rows are linearly independent. What does this say about the link of voxels to labels?

    a. It is strong, since guessing all 40 labels has a chance of 1 in 2⁴⁰.
    b. It is linear, since a hyperplane was enough to separate the classes.
    c. Nothing, since a hyperplane could have fitted any labels of these rows.
    d. It is absent, since a model with no training errors has learned noise.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def rank_of_pooled_covariance() -> float:
    """LDA pools the covariance of 25 patients and 15 controls, with one scan of 5,000 voxels each.
    What is the largest rank that this matrix can have? Return a whole number.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def logistic_without_penalty() -> str:
    """Logistic regression is fitted by gradient descent, with lam = 0, to classes that a
    hyperplane separates. What happens as the descent goes on and on?

    a. The weights grow without limit, and the training probabilities tend to 0 and 1.
    b. The weights stop changing as soon as every training row is on its own side.
    c. The weights settle at a finite minimum, since the loss is a convex function.
    d. The weights shrink towards zero, and the training probabilities tend to 0.5.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def meaning_of_slack() -> str:
    """In a fitted soft-margin SVM, a training row has a slack of 0.4. Where does it lie?

    a. On the wrong side of the boundary, so it is a training error.
    b. On its own side and beyond the margin, so it has no effect on w.
    c. Exactly on the edge of the margin, as every support vector does.
    d. On its own side but inside the margin, so it is labelled rightly.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def gain_from_the_dual() -> str:
    """Ridge is fitted to the labels of 100 scans of 50,000 voxels, in its dual form, with a linear
    kernel. The primal form is fitted with the same lam. How do the two compare?

    a. The dual overfits less, since it has only 100 numbers to fit.
    b. The dual predicts the same, and solves a 100 × 100 system.
    c. The dual can bend its boundary, since it is built on a kernel.
    d. The dual is an approximation, since it drops most of the voxels.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def neighbours_across_scans() -> str:
    """Each of 20 patients and 20 controls is scanned 10 times. With the 400 scans dealt at random
    into folds, the nearest neighbour (k = 1) diagnoses 98% rightly. With each subject kept in one
    fold, it gets 51%. What explains the difference?

    a. Whole subjects leave too few training rows, so 98% is the better estimate.
    b. k = 1 has high variance, so two such estimates often differ this much.
    c. A scan's neighbour was the same person's, so 98% measures recognising people.
    d. The features were not scaled, which only matters when subjects are kept whole.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def naive_bayes_on_copies() -> float:
    """Two classes are equally common. From one voxel, naive Bayes gives a row the probability 0.75
    of being +1. Two exact copies of that voxel are added as features, making three, and the model
    is fitted again. What probability does the row get now? Give three significant figures.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def auc_after_cubing() -> str:
    """A model's probabilities are well calibrated, and have an AUC of 0.80 on held-out rows. Each
    probability p is replaced by p³. What happens on those rows?

    a. The AUC stays at 0.80, and the probabilities are no longer calibrated.
    b. The AUC falls below 0.80, and the probabilities are no longer calibrated.
    c. The AUC stays at 0.80, and the probabilities are still well calibrated.
    d. The AUC rises above 0.80, and the probabilities are still well calibrated.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def plan_a_diagnostic_study() -> str:
    """You have 6 scans of 50,000 correlated voxels from each of 15 patients and 45 controls. You
    want to diagnose new people, at a clinic where 2% have the condition. In about 150 words, say:

    1. which loss and penalty you would use, and why a penalty is needed;
    2. how you would choose lam, and estimate the performance on new people;
    3. what you would report in place of plain accuracy, and why.
    """
    # YOUR CODE HERE
    raise NotImplementedError()
