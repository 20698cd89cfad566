"""Quiz: polynomials and generalization.

Each function is one question. Answer a choice with its letter, as in `return "a"`, and a number
to three significant figures, as in `return 0.125`. The last question takes a few sentences, which
an instructor marks.
"""


def raising_the_degree() -> str:
    """You fit polynomials by exact least squares to one training set, and raise the degree by one.

    What is certain?

    a) The test error does not rise.
    b) The largest weight does not fall.
    c) The training error does not rise.
    d) The gap between the two errors grows.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def rows_per_weight() -> float:
    """A model has every term up to total degree 2 in three features, such as 1, x₁, x₂² and x₁x₃.

    It is fitted to 45 rows. How many rows is that for each weight, to three significant figures?
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def gap_at_a_new_hospital() -> str:
    """A model trained at one hospital has MSE 1.0 on its training rows and 1.1 on held-out rows.

    On patients of a second hospital, its MSE is 3.0. All three sets are large. What is most likely
    to close the larger part of the gap?

    a) Training on rows from several hospitals.
    b) Training on more rows from the first hospital.
    c) Lowering the degree, to reduce the variance.
    d) Raising the degree, to reduce the bias.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def expected_error_at_a_point() -> float:
    """Three training sets give three models, which predict 1, 3 and 8 at one test point.

    The true function is 2 there, and the noise has SD 1.5. You pick one of the three at random.
    What is its expected squared error on a fresh target, to three significant figures?
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def bias_together_with_variance() -> str:
    """Can one model have both high bias and high variance?

    a) No: whatever lowers one of the two raises the other.
    b) No: their sum is fixed by the variance of the noise.
    c) Yes, but only if the targets are measured with no noise.
    d) Yes: it may lack a needed feature and have many useless ones.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def far_more_features_than_rows() -> str:
    """X has 50 rows, 20,000 features and rank 50. Why is plain least squares ill-posed here?

    a) No weights bring the training error down to zero.
    b) Many weights fit exactly, and they disagree on new rows.
    c) The loss has many separate local minima of different depths.
    d) Only one set of weights fits, but rounding errors hide it.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def when_every_target_is_fitted() -> str:
    """X is M×N. Which condition guarantees that Xw = y has a solution, whatever y is?

    a) X has at least as many columns as rows.
    b) The columns of X are linearly independent.
    c) No two of the rows of X are equal.
    d) The rows of X are linearly independent.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def training_error_that_jumps() -> str:
    """You solve the normal equations for polynomials on 30 different x between 0 and 4.

    The training MSE is 0.09 at degree 10, and 15 at degree 11. What has happened?

    a) The model has begun to overfit its training rows.
    b) Rounding errors have swamped the computed weights.
    c) There are now more weights than the rows can fix.
    d) The true function has no term of degree 11.
    """
    # YOUR CODE HERE
    raise NotImplementedError()


def advise_on_two_models() -> str:
    """Two models are trained on the same 200 rows, whose noise has a variance of about 1.

    Model A has training MSE 4.0 and test MSE 4.2. Model B has 0.3 and 3.9. A colleague says that
    they are about equally good, so both need the same cure: more data. In up to 150 words, say what
    limits each model, what ten times the data would do for each, and what else you would try.
    Return your answer as a string.
    """
    # YOUR CODE HERE
    raise NotImplementedError()
