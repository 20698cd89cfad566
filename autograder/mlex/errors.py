"""The two ways a command can end early, each with its exit status."""


class MlexError(Exception):
    exit_status = 3


class InputError(MlexError):
    """Bad usage or input. The message says what to do next."""

    exit_status = 2


class CourseFault(MlexError):
    """A suite, reference or recording is broken. It is never the learner's failure."""
