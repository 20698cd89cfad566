import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _word(underfits, overfits):
    return ["good", "underfit", "overfit", "both"][underfits + 2 * overfits]


@mistake("best_degree")
def position_returned(degrees, held_out_mse):
    """It returns the position of the lowest error, and not the degree that stands there.

    The two agree only when the degrees are 0, 1, 2 and so on. Look the position up in degrees.
    """
    return np.argmin(held_out_mse)


@mistake("best_degree")
def position_plus_one(degrees, held_out_mse):
    """It returns the position of the lowest error, plus one.

    That is the degree only when the list is 1, 2, 3 and so on. Look the position up in degrees.
    """
    return np.argmin(held_out_mse) + 1


@mistake("best_degree")
def error_returned(degrees, held_out_mse):
    """It returns the lowest error, and not the degree that has it.

    np.min gives the value, and np.argmin says where it is.
    """
    return held_out_mse.min()


@mistake("best_degree")
def highest_error_chosen(degrees, held_out_mse):
    """It chooses the degree with the highest error.

    An accuracy is maximised, but an error is minimised.
    """
    return degrees[np.argmax(held_out_mse)]


@mistake("best_degree")
def first_on_a_tie(degrees, held_out_mse):
    """On a tie it takes the first in the list, and not the lowest degree.

    The list may be in any order. Of two models that do equally well, keep the simpler.
    """
    return degrees[np.argmin(held_out_mse)]


@mistake("best_degree")
def last_on_a_tie(degrees, held_out_mse):
    """On a tie it takes the last in the list, and not the lowest degree.

    Of two models that do equally well, keep the simpler.
    """
    return first_on_a_tie(degrees[::-1], held_out_mse[::-1])


@mistake("best_degree")
def highest_on_a_tie(degrees, held_out_mse):
    """On a tie it takes the highest degree, and not the lowest.

    Of two models that do equally well, keep the simpler.
    """
    return np.array(degrees)[held_out_mse == held_out_mse.min()].max()


@mistake("best_degree")
def near_ties_counted(degrees, held_out_mse):
    """Errors that are merely close count as a tie.

    np.isclose calls all tiny errors equal, though their size depends on the units of y. Only an
    exact tie counts here.
    """
    return np.array(degrees)[np.isclose(held_out_mse, held_out_mse.min())].min()


@mistake("fit_verdict")
def underfit_hides_both(train_mse, test_mse, noise_variance, margin):
    """A model with both faults is only called "underfit".

    A model can miss the shape of the curve and chase noise too. Test for both before either one.
    """
    return right.fit_verdict(train_mse, test_mse, noise_variance, margin).replace(
        "both", "underfit"
    )


@mistake("fit_verdict")
def overfit_hides_both(train_mse, test_mse, noise_variance, margin):
    """A model with both faults is only called "overfit".

    A model can miss the shape of the curve and chase noise too. Test for both before either one.
    """
    return right.fit_verdict(train_mse, test_mse, noise_variance, margin).replace("both", "overfit")


@mistake("fit_verdict")
def verdicts_exchanged(train_mse, test_mse, noise_variance, margin):
    """The words "underfit" and "overfit" are exchanged.

    A model that underfits does badly even on its training rows. One that overfits does well there.
    """
    return _word(test_mse - train_mse > margin, train_mse - noise_variance > margin)


@mistake("fit_verdict")
def gap_as_distance(train_mse, test_mse, noise_variance, margin):
    """A test error well below the training error counts as overfitting.

    That is a lucky test set. Only a test error above the training error is a warning.
    """
    return _word(train_mse - noise_variance > margin, abs(test_mse - train_mse) > margin)


@mistake("fit_verdict")
def both_as_distances(train_mse, test_mse, noise_variance, margin):
    """Differences count in both directions.

    A training error below the noise is no sign of underfitting, and a test error below the
    training error is no sign of overfitting. Keep the signs.
    """
    return _word(abs(train_mse - noise_variance) > margin, abs(test_mse - train_mse) > margin)


@mistake("fit_verdict")
def noise_forgotten(train_mse, test_mse, noise_variance, margin):
    """The training error is measured from 0, and not from the noise.

    Even the true function misses noisy targets. Only error beyond that is the model's fault.
    """
    return right.fit_verdict(train_mse, test_mse, 0, margin)


@mistake("fit_verdict")
def noise_squared_again(train_mse, test_mse, noise_variance, margin):
    """noise_variance is squared before it is used.

    A variance is in squared units already, as an MSE is.
    """
    return right.fit_verdict(train_mse, test_mse, noise_variance**2, margin)


@mistake("fit_verdict")
def test_error_against_noise(train_mse, test_mse, noise_variance, margin):
    """Overfitting is judged by the test error against the noise, and not against training.

    A model that is too simple has a high test error too. The gap is what marks overfitting.
    """
    return _word(train_mse - noise_variance > margin, test_mse - noise_variance > margin)


@mistake("fit_verdict")
def margin_itself_too_much(train_mse, test_mse, noise_variance, margin):
    """A difference of exactly margin counts as too much.

    The rule says "more than", which is > and not >=.
    """
    return _word(train_mse - noise_variance >= margin, test_mse - train_mse >= margin)
