import copy

import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _at(x, h, noise_sd, rng):
    return x, h(x) + rng.normal(0, noise_sd, len(x))


@mistake("draw_training_set")
def global_generator(h, m, noise_sd, rng):
    """It draws from the global generator, or from a new unseeded one, and not only from rng.

    np.random.uniform and np.random.normal know nothing of rng, so the caller's seed cannot repeat
    the experiment. rng has methods of the same names.
    """
    return right.draw_training_set(h, m, noise_sd, np.random)


@mistake("draw_training_set")
def own_seed(h, m, noise_sd, rng):
    """It uses a seed of its own, so it draws the same numbers whichever rng it is given.

    Training sets that repeat hide the variance that you want to measure. The caller seeds once:
    remove np.random.seed or default_rng, and draw from rng.
    """
    return right.draw_training_set(h, m, noise_sd, np.random.default_rng(0))


@mistake("draw_training_set")
def generator_copied(h, m, noise_sd, rng):
    """It leaves rng where it was, so the next call draws the same numbers again.

    A generator is meant to move on as it is used. Draw from rng itself, and not from a copy.
    """
    return right.draw_training_set(h, m, noise_sd, copy.deepcopy(rng))


@mistake("draw_training_set")
def targets_first(h, m, noise_sd, rng):
    """It returns (y, x), and not (x, y).

    The inputs come first, as they do in fit(x, y).
    """
    return right.draw_training_set(h, m, noise_sd, rng)[::-1]


@mistake("draw_training_set")
def h_never_called(h, m, noise_sd, rng):
    """h is never called, so the targets cannot follow it.

    The true function is an argument, and may be any curve. Apply it to x.
    """
    return right.draw_training_set(np.square, m, noise_sd, rng)


@mistake("draw_training_set")
def pairs_came_apart(h, m, noise_sd, rng):
    """x and y are in different orders, so y[i] does not belong to x[i].

    Was one of them sorted or shuffled alone? A training set needs no special order.
    """
    x, y = right.draw_training_set(h, m, noise_sd, rng)
    return np.sort(x), y


@mistake("draw_training_set")
def x_evenly_spaced(h, m, noise_sd, rng):
    """x is an evenly spaced grid, and not a random draw.

    Where the points happen to fall is part of what makes one training set differ from the next.
    A fixed grid leaves that variance out.
    """
    return _at(np.linspace(-1, 1, m), h, noise_sd, rng)


@mistake("draw_training_set")
def x_from_zero_to_one(h, m, noise_sd, rng):
    """x is uniform on [0, 1], and not on [−1, 1].

    That is the range of rng.random, and of rng.uniform when it is given no bounds.
    """
    return _at(rng.random(m), h, noise_sd, rng)


@mistake("draw_training_set")
def x_gaussian(h, m, noise_sd, rng):
    """x is Gaussian, and not uniform on [−1, 1].

    Only the noise is Gaussian. The inputs must cover their range evenly, and stay inside it.
    """
    return _at(rng.normal(size=m), h, noise_sd, rng)


@mistake("draw_training_set")
def x_whole_numbers(h, m, noise_sd, rng):
    """x holds only whole numbers.

    It may be any real number between −1 and 1. rng.integers cannot give those.
    """
    return _at(rng.integers(-1, 2, m), h, noise_sd, rng)


@mistake("draw_training_set")
def no_noise(h, m, noise_sd, rng):
    """y is exactly h(x): no noise was added.

    Noise is what a flexible model mistakes for signal, so the experiment needs it.
    """
    return right.draw_training_set(h, m, 0, rng)


@mistake("draw_training_set")
def noise_inside_h(h, m, noise_sd, rng):
    """h was applied to other inputs than the x returned, and no noise was added after it.

    The noise belongs on the target, outside h. Inside it, steep parts of h would magnify it.
    """
    x = rng.uniform(-1, 1, m)
    return x, h(x + rng.normal(0, noise_sd, m))


@mistake("draw_training_set")
def noise_sd_added(h, m, noise_sd, rng):
    """noise_sd itself was added to every target.

    It says how large the noise typically is. The noise still has to be drawn.
    """
    x, y = no_noise(h, m, noise_sd, rng)
    return x, y + noise_sd


@mistake("draw_training_set")
def one_noise_for_all(h, m, noise_sd, rng):
    """Every target got the same noise.

    That only shifts the curve. Without a size, a generator draws one number: ask it for m.
    """
    x, y = no_noise(h, m, noise_sd, rng)
    return x, y + rng.normal(0, noise_sd)


@mistake("draw_training_set")
def variance_as_scale(h, m, noise_sd, rng):
    """The noise has SD noise_sd², and not noise_sd.

    Books write a Gaussian with its variance, but rng.normal takes the standard deviation.
    """
    return right.draw_training_set(h, m, noise_sd**2, rng)


@mistake("draw_training_set")
def root_as_scale(h, m, noise_sd, rng):
    """The noise has SD √noise_sd, and not noise_sd.

    noise_sd is a standard deviation already, which is what rng.normal takes.
    """
    return right.draw_training_set(h, m, noise_sd**0.5, rng)


@mistake("draw_training_set")
def noise_sd_ignored(h, m, noise_sd, rng):
    """The noise has the same SD, whatever noise_sd is.

    Is noise_sd never used, or replaced by a number? It is the scale of the Gaussian.
    """
    return right.draw_training_set(h, m, 1.0, rng)


@mistake("draw_training_set")
def noise_sd_as_mean(h, m, noise_sd, rng):
    """The noise has mean noise_sd and SD 1.

    The first argument of rng.normal is the mean, and the second is the SD.
    """
    x, y = right.draw_training_set(h, m, 1.0, rng)
    return x, y + noise_sd


@mistake("draw_training_set")
def uniform_noise(h, m, noise_sd, rng):
    """The noise is uniform, and not Gaussian.

    rng.random and rng.uniform spread evenly between two bounds. rng.normal gives the bell curve.
    """
    x, y = no_noise(h, m, noise_sd, rng)
    return x, y + noise_sd * rng.uniform(-1, 1, m)


@mistake("draw_training_set")
def noise_multiplied(h, m, noise_sd, rng):
    """The noise is in proportion to h(x).

    Here it is added, and has the same SD at every x.
    """
    x, y = no_noise(h, m, noise_sd, rng)
    return x, y * rng.normal(1, noise_sd, m)


@mistake("draw_training_set")
def noise_centred(h, m, noise_sd, rng):
    """The noise of each training set is made to average exactly 0.

    Mean 0 describes the distribution, and not each sample. A set's chance offset is part of the
    variance that you want to measure, so leave the draws as they come.
    """
    x, y = right.draw_training_set(h, m, noise_sd, rng)
    return x, y - np.mean(y - h(x))
