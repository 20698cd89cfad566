import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


@mistake("deflate")
def score_taken_for_unit_length(X, t):
    """t was treated as if it had length 1.

    The best multiple depends on the size of t: doubling t must leave the residual as it is.
    """
    return X - np.outer(t, t @ X)


@mistake("deflate")
def divided_by_length_once(X, t):
    """The multiple was divided by the length of t, and not by its square.

    t appears twice in what is taken away, so its length must cancel twice.
    """
    return X - np.outer(t, t @ X) / np.linalg.norm(t)


@mistake("deflate")
def fit_for_residual(X, t):
    """This is the part of X that t explains, and not what is left.

    Subtract it from X.
    """
    return X - right.deflate(X, t)
