"""Trees, ensembles and networks: eight questions, and one to answer in your own words.

Each function is a question. Make it return a letter, as in

    return "a"

or a number where one is asked for.
"""


def tree_with_no_training_errors() -> str:
    """A tree is grown without limits on 60 scans of 20,000 voxels, and gets all 60 labels right
    with only five splits. What does that say about the voxels that it uses?

    a. They carry the signal, since five splits are too few to memorise 60 labels.
    b. Very little, since among so many voxels a few will fit almost any labels.
    c. They are the only useful ones, since the search tried all of the others.
    d. They hold only noise, since real signal never gives zero training error.
    """
    ### BEGIN SOLUTION
    return "b"
    ### END SOLUTION


def chance_that_a_bag_misses_a_subject() -> float:
    """A study has 20 subjects with 3 scans each. A bag draws 60 scans with replacement, ignoring
    subjects. What is the chance that it holds none of one given subject's scans?
    Return a number between 0 and 1, to three significant figures.
    """
    ### BEGIN SOLUTION
    return 0.0461
    ### END SOLUTION


def variance_of_an_endless_forest() -> float:
    """Each tree's prediction has an SD of 3, and any two trees' predictions have the correlation
    0.2. What does the variance of the forest's prediction tend to, as trees are added without end?
    """
    ### BEGIN SOLUTION
    return 1.8
    ### END SOLUTION


def ten_times_as_many_trees() -> str:
    """A forest and a boosted model each have 500 trees, and are fitted to a small, noisy data set.
    You give each of them 5,000 trees. Which is now at risk of a clearly worse test error?

    a. The forest, since each of its trees is deep enough to fit the noise.
    b. Both, since each now has ten times as many parameters as before.
    c. Neither, since combining more trees can only lower the variance.
    d. The boosted model, since each new tree fits what the others left.
    """
    ### BEGIN SOLUTION
    return "d"
    ### END SOLUTION


def importance_of_a_twin_voxel() -> str:
    """Two neighbouring voxels are near copies, and each predicts the diagnosis well. You drop one,
    grow the forest again, and the test error does not change. What may you conclude?

    a. The dropped voxel adds little, once the others are known.
    b. The dropped voxel is unrelated to the diagnosis.
    c. The voxel that you kept is the cause of the diagnosis.
    d. The first forest never split on the dropped voxel.
    """
    ### BEGIN SOLUTION
    return "a"
    ### END SOLUTION


def network_parameters_per_subject() -> float:
    """A network has 12 inputs, one hidden layer of 8 units, and one output. Every hidden unit and
    the output has a bias. It is trained on 20 subjects, with 10 near-identical scans each.
    How many parameters are there for each independent sample? Give three significant figures.
    """
    ### BEGIN SOLUTION
    return 5.65
    ### END SOLUTION


def inverted_dropout_after_training() -> str:
    """A network was trained with inverted dropout, dropping a fifth of its hidden units.
    How should it treat those units when it predicts for a new subject?

    a. Keep them all, and multiply each by 0.8.
    b. Keep them all, and divide each by 0.8.
    c. Keep them all, and leave each as it is.
    d. Drop a fifth, and divide the rest by 0.8.
    """
    ### BEGIN SOLUTION
    return "c"
    ### END SOLUTION


def gap_that_averaging_cannot_close() -> str:
    """A forest's MSE is 1 on its training rows, 4 on new subjects from the same scanner, and 9 on
    subjects from another hospital's scanner. All three are measured precisely.
    Which step is aimed at the gap between 4 and 9?

    a. Growing more trees, so that their errors average out further.
    b. Training on subjects from several different scanners.
    c. Scanning more subjects on the original scanner.
    d. Drawing bags of whole subjects, and not of single rows.
    """
    ### BEGIN SOLUTION
    return "b"
    ### END SOLUTION


def review_a_boosting_study() -> str:
    """A study predicts a memory score from 30,000 correlated voxels. It has 40 subjects, with 10
    scans and one score each. The authors split the 400 scans at random, boost stumps on 300, and
    stop at the round with the lowest MSE on the other 100. They report that MSE, which is tiny,
    and call the voxels that the stumps use "the memory network". In about 150 words, say:

    1. two separate reasons why the reported error is too low;
    2. how you would choose the round, and estimate the error on new people;
    3. why the chosen voxels need not be the memory network.
    """
    ### BEGIN SOLUTION
    return """
    1. Nearly every held-out scan has scans of the same subject, with the same score, in training.
    The model can recognise the person and recall the score, without learning anything about
    memory. Also, the same 100 scans chose the round and gave the score, so the report is the
    lowest of many noisy errors.

    2. There are 40 independent samples, not 400. I would use nested cross-validation that keeps
    each subject in one fold at both levels. The inner folds choose the round and the rate, and the
    outer folds are only scored. I would compare the result with predicting the training mean, and
    with ridge.

    3. Among 30,000 voxels, some fit 40 scores by chance, and others only identify people. Among
    correlated voxels, a stump takes one and leaves its equally good neighbours unused. I would
    refit on bootstrap samples of subjects, and see how much the chosen set changes.
    """
    ### END SOLUTION
