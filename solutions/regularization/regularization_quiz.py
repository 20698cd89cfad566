"""Questions on regularization.

Each function is one question. Answer with a letter, as in `return "a"`, or with a number, as in
`return 0.125`. The last question takes a few sentences, which an instructor marks.

X is (M, N). Ridge minimises (‖y − Xw‖² + lam·‖w‖²) / (2M), with no intercept unless one is named.
"""


def why_wide_data_is_ill_posed() -> str:
    """X has 50 rows, 2,000 features and rank 50. What is wrong with plain least squares?

    a) No weights fit the training rows exactly, because there are too many features.
    b) Only one set of weights fits exactly, but rounding errors keep us from finding it.
    c) The loss has many separate local minima, and descent may stop in a poor one.
    d) Infinitely many weights fit exactly, and they disagree about rows not yet seen.
    """
    ### BEGIN SOLUTION
    return "d"
    ### END SOLUTION


def smallest_eigenvalue_under_ridge() -> float:
    """For the same X and lam = 0.2, what is the smallest eigenvalue of XᵀX + lam·I?

    Give a number, to three significant figures.
    """
    ### BEGIN SOLUTION
    return 0.2
    ### END SOLUTION


def what_ridge_shrinks_most() -> str:
    """Two features are orthogonal. Their columns have lengths 10 and 1, and least squares gives
    them the weights 5 and 1. Which weight loses the larger share of itself under lam = 1?

    a) The first, because the penalty is hardest on the largest weight.
    b) The second, because the data say least about the shortest column.
    c) Neither, because each weight is divided by the same 1 + lam.
    d) The second, because the smallest weight is the first to reach 0.
    """
    ### BEGIN SOLUTION
    return "b"
    ### END SOLUTION


def why_a_biased_fit_can_win() -> str:
    """The true model is linear, and M > N, so least squares is unbiased. Why can ridge, which is
    biased, still have the lower expected error on fresh targets?

    a) Its fit varies less between training sets, and that can outweigh the squared bias.
    b) Its penalty takes some of the noise out of the targets that it must predict.
    c) Its weights fit the training rows more closely, and so lie nearer the truth.
    d) Its bias has the opposite sign to its variance, so the two partly cancel.
    """
    ### BEGIN SOLUTION
    return "a"
    ### END SOLUTION


def longest_step_that_converges() -> float:
    """X has one feature, with the values 1, 2 and 2, and lam = 3. Gradient descent on the ridge
    loss converges from every start when its step size is below some threshold, and not above it.

    What is the threshold? Give a number, to three significant figures.
    """
    ### BEGIN SOLUTION
    return 0.5
    ### END SOLUTION


def prediction_under_a_huge_penalty() -> float:
    """Ridge with an intercept that is not penalised is fitted to x = (0, 1, 2), y = (10, 11, 15).

    As lam grows without limit, what does its prediction at x = 4 tend to? Give a number, to three
    significant figures.
    """
    ### BEGIN SOLUTION
    return 12.0
    ### END SOLUTION


def what_the_fused_lasso_assumes() -> str:
    """Each penalty is a belief about the true weights. Which belief is the fused lasso's, whose
    penalty sums the absolute differences between the weights of neighbouring features?

    a) Whole sets of features, which are named in advance, have no effect at all.
    b) The weights change a little from each feature to the next, with no jumps.
    c) The weights are level within patches, and jump at a few edges between them.
    d) A few features have large weights, and it does not matter where they lie.
    """
    ### BEGIN SOLUTION
    return "c"
    ### END SOLUTION


def fit_for_a_spread_signal() -> str:
    """You predict pain ratings from 60 brain images of 50,000 voxels. You believe that thousands of
    correlated voxels each carry a little of the signal. Which fit can give a map like that?

    a) The lasso on the voxels, with lam chosen by cross-validation.
    b) The lasso on principal components, mapped back to the voxels.
    c) The lasso on the voxels, with a tiny lam so that it drops few.
    d) Least squares on the 20 voxels that correlate most with pain.
    """
    ### BEGIN SOLUTION
    return "b"
    ### END SOLUTION


def sparse_or_spread_weight_map() -> str:
    """On the same brain images, the lasso and ridge predict about equally well on held-out people.
    The lasso keeps 25 scattered voxels, while ridge's map covers several broad regions. A colleague
    concludes that "only these 25 voxels carry information about pain".

    In four to six sentences, say why that does not follow, how you would test it, and how you would
    choose which kind of map to fit.
    """
    ### BEGIN SOLUTION
    return (
        "With far more voxels than images, many maps predict equally well, so the penalty and not "
        "the data decides whether the map looks sparse. Among correlated voxels the lasso keeps "
        "one or two and drops the rest, so a zero weight means 'not needed, given the others', "
        "and not 'carries no information'. I would refit on resampled people to see whether the "
        "same voxels come back, and refit without the 25 to see whether prediction survives. "
        "Ridge's map proves no more, since ridge spreads weight whatever the truth is. "
        "I would choose a sparse map if I had reason to expect a few sources, or could measure "
        "only a few, and a spread or structured one (ridge, LASSO-PCR, GraphNet) for a signal that "
        "neighbouring voxels share. Any choice made by prediction error belongs inside nested "
        "cross-validation."
    )
    ### END SOLUTION
