import numpy as np

from mlex.author import checks

from ..ridge_cases import regression, whole_regression

W_SMALL, X_SMALL = np.array([1.0, 2.0]), np.array([[2.0, 1.0], [1.0, 2.0], [1.0, 0.0]])
SMALL = W_SMALL, X_SMALL, np.array([1.0, 6.0, 3.0])


def problems(lab):
    """(w, X, y), batch_size, lam: with a short last batch, even batches, single rows, one batch."""
    shapes = [(11, 3, 4, 3.0), (6, 7, 2, 0.3), (5, 2, 1, 10.0), (7, 1, 9, 3.0), (8, 2, 5, 0.0)]
    floats = [(regression(lab, m, n), batch_size, lam) for m, n, batch_size, lam in shapes]
    return [*floats, (whole_regression(lab, 7, 2), 3, 2)]


def shuffled(lab, rows):
    """A random order that is never the sorted one."""
    order = lab.rng.permutation(rows)
    return order[::-1].copy() if order[0] < order[-1] else order


@checks("split_into_batches")
def test_batches_by_hand(lab):
    """Seven rows in batches of three."""
    expected = [np.array([5, 2, 6]), np.array([0, 3, 1]), np.array([4])]
    lab.compare(np.array([5, 2, 6, 0, 3, 1, 4]), 3, expected=expected)


@checks("split_into_batches")
def test_batches_random(lab):
    """Batches that leave rows over or none, of one row, and larger than the data."""
    for rows, batch_size in [(11, 4), (13, 5), (12, 3), (5, 1), (6, 6), (4, 9)]:
        lab.compare(shuffled(lab, rows), batch_size)


@checks("minibatch_gradient")
def test_gradient_by_hand(lab):
    """Two rows out of three, small enough to do by hand."""
    lab.compare(*SMALL, np.array([2, 0]), 6.0, expected=np.array([4.0, 5.5]))


@checks("minibatch_gradient")
def test_gradient_random(lab):
    """Batches of one row, of some and of all, with lam = 0 and with integers."""
    for (w, X, y), batch_size, lam in problems(lab):
        lab.compare(w, X, y, shuffled(lab, len(y))[:batch_size], lam, scale=1.0)


@checks("sgd_epoch")
def test_epoch_by_hand(lab):
    """Three rows in two batches, small enough to do by hand."""
    lab.compare(*SMALL, np.array([2, 0, 1]), 2, 0.1, 6.0, expected=np.array([0.73, 1.66]))


@checks("sgd_epoch")
def test_epoch_random(lab):
    """Even and uneven batches, single rows and one full batch, with lam = 0 and with integers."""
    for (w, X, y), batch_size, lam in problems(lab):
        alpha = lab.rng.uniform(0.02, 0.035)
        lab.compare(w, X, y, shuffled(lab, len(y)), batch_size, alpha, lam, scale=1.0)


@checks("step_decay_schedule")
def test_schedule_by_hand(lab):
    """A step size that falls to a tenth after every three epochs."""
    lab.compare(2.0, 0.1, 3, 7, expected=np.array([2, 2, 2, 0.2, 0.2, 0.2, 0.02]), per="entry")


@checks("step_decay_schedule")
def test_schedule_random(lab):
    """A drop after every epoch, after every few, or never, and a start that is an integer."""
    for every, n_epochs in [(1, 4), (4, 14), (2, 6), (9, 5)]:
        lab.compare(
            lab.rng.uniform(0.1, 0.9), lab.rng.uniform(0.2, 0.4), every, n_epochs, per="entry"
        )
    lab.compare(3, lab.rng.uniform(0.6, 0.9), 3, 8, per="entry")


@checks("train_by_sgd")
def test_training_by_hand(lab):
    """Two epochs on three rows, small enough to do by hand."""
    lab.compare(*SMALL, np.array([[2, 0, 1], [1, 2, 0]]), 2, np.array([0.1, 0.05]), 6.0)


@checks("train_by_sgd")
def test_training_random(lab):
    """A new order and step size in each epoch, with lam = 0 and with integers."""
    for ((w, X, y), batch_size, lam), n_epochs in zip(problems(lab), [4, 3, 3, 1, 3, 2]):
        orders = np.array([shuffled(lab, len(y)) for _ in range(n_epochs)])
        alphas = lab.rng.uniform(0.01, 0.035, n_epochs)
        lab.compare(w, X, y, orders, batch_size, alphas, lam, scale=1.0)
