"""Questions on multivariate methods.

Each function is one question. Answer with a letter, as in `return "a"`, or with a number, as in
`return 0.125`. The last question takes a few sentences, which an instructor marks.
"""


def which_analysis_is_supervised() -> str:
    """You have a brain scan and a memory score for each subject. Which analysis is supervised?

    a) PCA of the scans, with the scatter plot coloured by memory score afterwards.
    b) k-means of the scans, with k set to 2 because you expect good and poor memory.
    c) PLS from the scans to the memory scores, with only one component kept.
    d) ICA of the scans, with each source then given a name by an anatomist.
    """
    ### BEGIN SOLUTION
    return "c"
    ### END SOLUTION


def axes_in_a_wide_study() -> float:
    """Ten subjects are scanned four times each. Every scan has 50,000 noisy voxels, and is one row.

    How many principal components have a variance above zero? Give a whole number.
    """
    ### BEGIN SOLUTION
    return 39
    ### END SOLUTION


def share_of_the_first_axis() -> float:
    """A centred X has three singular values: 6, 3 and 2.

    What share of the variance does its first principal component hold? Give a fraction between
    0 and 1, to three significant figures.
    """
    ### BEGIN SOLUTION
    return 0.735
    ### END SOLUTION


def unsupervised_step_before_a_classifier() -> str:
    """You keep the components that hold 95% of the variance of some scans, and cross-validate a
    classifier on their scores. Which statement is true?

    a) The 5% that was dropped may hold all that tells the classes apart.
    b) The scores keep at least 95% of the accuracy that the voxels give.
    c) PCA sees no labels, so the rows that it is fitted on cannot matter.
    d) The first component is the one that best separates the two classes.
    """
    ### BEGIN SOLUTION
    return "a"
    ### END SOLUTION


def clusters_chosen_by_inertia() -> str:
    """You find the best clustering of 200 different rows for each k from 1 to 10, and keep the k
    with the least inertia. Which k is that?

    a) The true number of groups, if the groups are far enough apart.
    b) 1, because each further centre adds its own term to the sum.
    c) The k at the elbow, after which the inertia begins to rise.
    d) 10, whether or not the rows fall into any groups at all.
    """
    ### BEGIN SOLUTION
    return "d"
    ### END SOLUTION


def sources_that_ica_cannot_unmix() -> str:
    """Two sensors record different mixtures of two independent sources, for as long as you like.
    When does ICA fail to recover the sources, even up to order, sign and scale?

    a) When the two sources have the same variance.
    b) When the two sources are both Gaussian.
    c) When the two mixing directions are not perpendicular.
    d) When the two sources are both uniform.
    """
    ### BEGIN SOLUTION
    return "b"
    ### END SOLUTION


def meaning_of_a_canonical_correlation() -> str:
    """In 60 subjects, CCA with no penalty relates 45 brain measures to 25 test scores. The first
    canonical correlation, in those same subjects, is 1.00. What does that show?

    a) A strong link, since 60 subjects are more than either set has columns.
    b) An error in the data, since one column must appear in both sets.
    c) Nothing, since two sets of pure noise would give the same result.
    d) A link that will weaken in new subjects, but will stay above zero.
    """
    ### BEGIN SOLUTION
    return "c"
    ### END SOLUTION


def voxel_with_a_decoding_weight() -> str:
    """Voxel A records signal + noise. Voxel B records the very same noise, and no signal. A linear
    decoder recovers the signal perfectly. What weight does it give to B?

    a) Zero, since B's response does not depend on the signal.
    b) The opposite of A's weight, since B cancels A's noise.
    c) The same as A's weight, since the two are correlated.
    d) Any weight at all, since B cannot change the prediction.
    """
    ### BEGIN SOLUTION
    return "b"
    ### END SOLUTION


def plan_for_a_memory_study() -> str:
    """Thirty subjects are scanned four times each, at 50,000 voxels. Each has one memory score.
    A colleague fits PLS with ten components to all 120 scans, cross-validates a regression on the
    scores by leaving out one scan at a time, and reports r = 0.97.

    In five to eight sentences: name two reasons not to trust that figure, say whether each would
    remain with PCA in place of PLS, and give a procedure that chooses the number of components
    and estimates the error on new subjects.
    """
    ### BEGIN SOLUTION
    return """
    First, PLS is supervised, and its directions were chosen with every memory score, so the
    held-out scans' answers are already in the features; with 50,000 voxels that gives a high r
    even on noise. Second, a held-out scan has three siblings in training with the same score, so
    recognising the subject is enough. PCA never sees the scores, so the first leak becomes much
    milder, though the test scans would still shape its axes. The second would remain in full.
    Hold out whole subjects in an outer loop. Within each training set, choose the number of
    components by an inner loop that also holds out whole subjects, and that refits the means, the
    directions and the regression every time. Refit with that number, predict the outer subjects
    once, and report that error, remembering that it rests on 30 people and not on 120 scans.
    """
    ### END SOLUTION
