import numpy as np

from mlex.author import mistake, model_answer

right = model_answer(__file__)


def _verdict(done, could):
    return "done" if done else "more data" if could else "another model"


@mistake("more_data_verdict")
def judged_at_smallest_size(train_mse, test_mse, target):
    """It judges by the smallest size, and not by the largest.

    The sizes rise, so the model that you have today is the last.
    """
    return right.more_data_verdict(train_mse[:1], test_mse[:1], target)


@mistake("more_data_verdict")
def judged_by_lowest_errors(train_mse, test_mse, target):
    """It judges by each curve's lowest error, and not by its last.

    Training error is lowest where there are too few rows to mean anything. Use the largest size.
    """
    return _verdict(test_mse.min() <= target, train_mse.min() < target)


@mistake("more_data_verdict")
def done_at_any_size(train_mse, test_mse, target):
    """It says "done" if the test error met the target at any size.

    A dip at a smaller size is luck. Use the largest size.
    """
    return _verdict(test_mse.min() <= target, train_mse[-1] < target)


@mistake("more_data_verdict")
def lowest_training_error_used(train_mse, test_mse, target):
    """It says "more data" if the training error was below the target at any size.

    A few rows are easy for any model to fit. Use the largest size.
    """
    return _verdict(test_mse[-1] <= target, train_mse.min() < target)


@mistake("more_data_verdict")
def test_error_must_be_falling(train_mse, test_mse, target):
    """It says "more data" only if the test error fell at the last step.

    One step of a curve is noisy. Judge by the errors at the largest size alone.
    """
    is_falling = (np.diff(test_mse[-2:]) < 0).all()
    return _verdict(test_mse[-1] <= target, train_mse[-1] < target and is_falling)


@mistake("more_data_verdict")
def judged_by_mean_errors(train_mse, test_mse, target):
    """It judges by each curve's mean, and not by its last entry.

    The small sizes describe models that you have outgrown. Use the largest size.
    """
    return _verdict(test_mse.mean() <= target, train_mse.mean() < target)


@mistake("more_data_verdict")
def any_gap_asks_for_data(train_mse, test_mse, target):
    """It asks for more data whenever there is a gap.

    Closing the gap only leads to a level above the training error. If the target lies below
    that, no amount of data will do.
    """
    return _verdict(test_mse[-1] <= target, test_mse[-1] > train_mse[-1])


@mistake("more_data_verdict")
def training_error_checked_first(train_mse, test_mse, target):
    """It says "more data" for a low training error, even when the target is already met.

    Look at the test error first.
    """
    if train_mse[-1] < target:
        return "more data"
    return right.more_data_verdict(train_mse, test_mse, target)


@mistake("more_data_verdict")
def done_needs_both_errors(train_mse, test_mse, target):
    """It says "another model" for a high training error, even when the target is already met.

    The test error can be the lower of the two. Look at it first.
    """
    if train_mse[-1] >= target:
        return "another model"
    return right.more_data_verdict(train_mse, test_mse, target)


@mistake("more_data_verdict")
def target_must_be_beaten(train_mse, test_mse, target):
    """A test error of exactly the target does not count as "done".

    The aim is the target or below, which is <= and not <.
    """
    return _verdict(test_mse[-1] < target, train_mse[-1] < target)


@mistake("more_data_verdict")
def training_error_at_target(train_mse, test_mse, target):
    """A training error of exactly the target gets "more data".

    The training error will still rise, so it must be strictly below the target now.
    """
    return _verdict(test_mse[-1] <= target, train_mse[-1] <= target)
