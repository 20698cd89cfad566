import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _steps(w, X, y, batches, alpha, lam):
    for batch in batches:
        w = w - alpha * right.minibatch_gradient(w, X, y, batch, lam)
    return w


def _gradients_at(w, X, y, order, batch_size, lam):
    batches = right.split_into_batches(order, batch_size)
    return np.array([right.minibatch_gradient(w, X, y, batch, lam) for batch in batches])


def _loss(w, X, y, lam):
    return (np.sum((y - X @ w) ** 2) + lam * w @ w) / (2 * len(y))


def _measured_by(loss, w, X, y, orders, batch_size, alphas, lam):
    losses = [loss(w)]
    for order, alpha in zip(orders, alphas):
        w = right.sgd_epoch(w, X, y, order, batch_size, alpha, lam)
        losses.append(loss(w))
    return w, np.array(losses)


@mistake("sgd_epoch")
def gradients_all_at_the_start(w, X, y, order, batch_size, alpha, lam):
    """Every batch's gradient is taken at the w with which the epoch began.

    The gain of mini-batches is that each one starts from the progress of the one before it.
    """
    return w - alpha * _gradients_at(w, X, y, order, batch_size, lam).sum(axis=0)


@mistake("sgd_epoch")
def one_averaged_step(w, X, y, order, batch_size, alpha, lam):
    """The batches' gradients are averaged into a single step.

    That costs a whole pass and moves only once. Take a step after each batch.
    """
    return w - alpha * _gradients_at(w, X, y, order, batch_size, lam).mean(axis=0)


@mistake("sgd_epoch")
def only_first_batch(w, X, y, order, batch_size, alpha, lam):
    """Only the first batch moves w.

    Is the return inside the loop?
    """
    return w - alpha * _gradients_at(w, X, y, order, batch_size, lam)[0]


@mistake("sgd_epoch")
def only_last_batch(w, X, y, order, batch_size, alpha, lam):
    """Only the last batch moves w.

    Is the step outside the loop, or does each one start from the original w again?
    """
    return w - alpha * _gradients_at(w, X, y, order, batch_size, lam)[-1]


@mistake("sgd_epoch")
def batch_passed_as_the_data(w, X, y, order, batch_size, alpha, lam):
    """In each step, the penalty is divided by the size of the batch, and not by M.

    M counts all the rows, so minibatch_gradient needs the whole of X and y, and must use their
    length for the penalty.
    """
    for batch in right.split_into_batches(order, batch_size):
        w = _steps(w, X, y, [batch], alpha, lam * len(y) / len(batch))
    return w


@mistake("sgd_epoch")
def short_batch_counted_as_full(w, X, y, order, batch_size, alpha, lam):
    """A short batch's sum is divided by batch_size, and not by the rows that it really has.

    Its rows then count for too little against the penalty. Use the length of each batch.
    """
    for batch in right.split_into_batches(order, batch_size):
        share = len(batch) / batch_size
        w = _steps(w, X, y, [batch], alpha * share, lam / share)
    return w


@mistake("sgd_epoch")
def shuffled_twice(w, X, y, order, batch_size, alpha, lam):
    """The order is applied twice.

    The batches already hold row numbers of the original X, so X must not be reordered as well.
    """
    return right.sgd_epoch(w, X[order], y[order], order, batch_size, alpha, lam)


@mistake("sgd_epoch")
def targets_not_shuffled(w, X, y, order, batch_size, alpha, lam):
    """X is reordered and y is not, so rows meet the wrong targets.

    Index both by the same row numbers.
    """
    return right.sgd_epoch(w, X[order], y, np.arange(len(y)), batch_size, alpha, lam)


@mistake("sgd_epoch")
def steps_uphill(w, X, y, order, batch_size, alpha, lam):
    """Each step goes along the gradient, which is uphill.

    The gradient points to where the loss rises fastest. Descent subtracts it.
    """
    return right.sgd_epoch(w, X, y, order, batch_size, -alpha, lam)


@mistake("train_by_sgd")
def first_loss_missing(*arguments):
    """The loss at w_start is missing.

    E epochs give E + 1 losses. Measure once before the loop.
    """
    w, losses = right.train_by_sgd(*arguments)
    return w, losses[1:]


@mistake("train_by_sgd")
def last_loss_missing(*arguments):
    """The loss after the last epoch is missing.

    E epochs give E + 1 losses. The last one describes the weights that you return.
    """
    w, losses = right.train_by_sgd(*arguments)
    return w, losses[:-1]


@mistake("train_by_sgd")
def loss_measured_before_the_epoch(*arguments):
    """The first loss is recorded twice, so each later one is an epoch behind.

    Inside the loop, run the epoch first and measure afterwards.
    """
    w, losses = right.train_by_sgd(*arguments)
    return w, np.r_[losses[0], losses[:-1]]


@mistake("train_by_sgd")
def losses_lack_the_penalty(w_start, X, y, *rest):
    """The losses hold the data term alone.

    Descent lowers all of L. The data term by itself may rise while the weights shrink.
    """
    return _measured_by(lambda w: _loss(w, X, y, 0), w_start, X, y, *rest)


@mistake("train_by_sgd")
def losses_with_bare_penalty(w_start, X, y, *rest):
    """In the losses, the penalty stands outside the division by 2M.

    The division covers both terms of L. Otherwise you measure one loss while you lower another.
    """
    return _measured_by(lambda w: _loss(w, X, y, 2 * len(y) * rest[-1]), w_start, X, y, *rest)


@mistake("train_by_sgd")
def losses_with_undivided_penalty(w_start, X, y, *rest):
    """In the losses, the penalty is halved, but not divided by M.

    The division covers both terms of L. Otherwise you measure one loss while you lower another.
    """
    return _measured_by(lambda w: _loss(w, X, y, len(y) * rest[-1]), w_start, X, y, *rest)


@mistake("train_by_sgd")
def one_order_for_all_epochs(w_start, X, y, orders, batch_size, alphas, lam):
    """Every epoch uses the first order.

    The same batches would then push w the same way each time. Epoch e has its own row of orders.
    """
    return right.train_by_sgd(w_start, X, y, [orders[0]] * len(orders), batch_size, alphas, lam)


@mistake("train_by_sgd")
def one_step_size_for_all_epochs(w_start, X, y, orders, batch_size, alphas, lam):
    """Every epoch uses the first step size.

    With a fixed step size, the noise of the batches never dies down.
    """
    return right.train_by_sgd(w_start, X, y, orders, batch_size, [alphas[0]] * len(orders), lam)


@mistake("train_by_sgd")
def every_epoch_from_the_start(w_start, X, y, orders, batch_size, alphas, lam):
    """Every epoch begins at w_start again.

    Each epoch must begin where the one before it ended.
    """
    ends = [right.sgd_epoch(w_start, X, y, o, batch_size, a, lam) for o, a in zip(orders, alphas)]
    return ends[-1], np.array([_loss(w, X, y, lam) for w in [w_start, *ends]])
