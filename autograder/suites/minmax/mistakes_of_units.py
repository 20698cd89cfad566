"""Mistakes in rewriting a linear model in scaled units."""

from mlex.author import mistake, model_answer

right = model_answer(__file__)


@mistake("model_in_scaled_units")
def weights_divided_by_x_scale(w0, w, x_shift, x_scale, y_shift, y_scale):
    """The weights were divided by x_scale where they should be multiplied.

    Dividing a feature makes its values smaller, so its weight must grow to have the same effect.
    """
    return right.model_in_scaled_units(w0, w, x_shift, 1 / x_scale, y_shift, y_scale)


@mistake("model_in_scaled_units")
def converted_to_raw_units(w0, w, x_shift, x_scale, y_shift, y_scale):
    """This converts the other way, from a model in scaled units to one in raw units.

    w0 and w act on the raw x. The result must act on u, and predict t.
    """
    v = w * y_scale / x_scale
    return y_shift + y_scale * w0 - x_shift @ v, v


@mistake("model_in_scaled_units")
def intercept_scaled_like_a_target(w0, w, x_shift, x_scale, y_shift, y_scale):
    """v0 takes no account of x_shift.

    An intercept is the prediction where the features are 0, and u is 0 at another place than x is.
    """
    return right.model_in_scaled_units(w0, w, 0 * x_shift, x_scale, y_shift, y_scale)


@mistake("model_in_scaled_units")
def intercept_assumed_zero(w0, w, x_shift, x_scale, y_shift, y_scale):
    """v0 is always 0.

    That holds for a least-squares fit when X and y are shifted by their means. Other shifts, such
    as the minima, leave an intercept.
    """
    return 0.0, w * x_scale / y_scale


@mistake("model_in_scaled_units")
def weights_ignore_y_scale(w0, w, x_shift, x_scale, y_shift, y_scale):
    """v takes no account of y_scale.

    A weight is in units of the target per unit of a feature, and both units have changed.
    """
    return right.model_in_scaled_units(w0, w, x_shift, x_scale, y_shift, y_scale)[0], w * x_scale


@mistake("model_in_scaled_units")
def shift_has_the_wrong_sign(w0, w, x_shift, x_scale, y_shift, y_scale):
    """In v0, the effect of x_shift has the wrong sign.

    v0 is the scaled prediction at u = 0. Which x is that?
    """
    return right.model_in_scaled_units(w0, w, -x_shift, x_scale, y_shift, y_scale)


@mistake("model_in_scaled_units")
def intercept_from_new_weights(w0, w, x_shift, x_scale, y_shift, y_scale):
    """In v0, x_shift is multiplied by the new weights, and not by w.

    x_shift is in raw units, so it goes with the raw weights. Was w overwritten before it was used?
    """
    v = w * x_scale / y_scale
    return (w0 + x_shift @ v - y_shift) / y_scale, v


@mistake("model_in_scaled_units")
def intercept_ignores_y_scale(w0, w, x_shift, x_scale, y_shift, y_scale):
    """v0 takes no account of y_scale.

    v0 is a prediction of t, so it must be in the units of t.
    """
    v0, v = right.model_in_scaled_units(w0, w, x_shift, x_scale, y_shift, y_scale)
    return v0 * y_scale, v
