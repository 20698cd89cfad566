"""A cause, and the general kinds of cause that any exercise can have."""

from dataclasses import dataclass

# Each kind's fixed text. It is all that may be told of a hidden check, and names it in a class.
KINDS = {
    "timeout": "It did not finish in time.",
    "crash": "It stopped Python itself.",
    "out_of_memory": "It used too much memory.",
    "disk_full": "It wrote too much to disk.",
    "off_limits": "It calls a name that is off limits.",
    "denied": "It tried something that grading does not allow.",
    "unreadable_file": "The file cannot be read.",
    "missing_function": "The function is missing.",
    "syntax_error": "The function is not valid Python.",
    "raised_error": "It raised an error.",
    "unsendable_result": "Its result is too large, or contains itself.",
    "changed_argument": "It changes one of its arguments.",
    "returned_none": "It returns None.",
    "wrong_type": "Its result is of the wrong type.",
    "wrong_parts": "It returns too few or too many things.",
    "swapped_parts": "It returns the right things in another order.",
    "transposed": "Its result is transposed.",
    "extra_axis": "Its result has an axis too many.",
    "missing_axis": "Its result lacks an axis.",
    "broadcast_square": "A column met a vector and was broadcast into a matrix.",
    "not_reduced": "It returns an array where a sum or mean belongs.",
    "over_reduced": "It returns one number where an array belongs.",
    "off_by_one": "Its result has a row or column too few or too many.",
    "fixed_size": "The size of its result does not follow its arguments.",
    "wrong_shape": "Its result has the wrong shape.",
    "not_finite": "Its result holds NaN or infinity.",
    "constant_result": "It returns the same result whatever it is given.",
    "returned_argument": "It returns an argument as it came.",
    "ignored_argument": "Its result does not depend on one of its arguments.",
    "misused_argument": "It uses one of its arguments wrongly.",
    "integer_input": "It is right on floats but not on integers.",
    "reversed": "Its result is in reverse order.",
    "shifted": "Its result is shifted by one place.",
    "reordered": "It has the right values in the wrong order.",
    "sign_flipped": "Its result has the wrong sign.",
    "truncated": "Its result is cut to whole numbers.",
    "rounded": "Its result is rounded.",
    "wrong_power": "Its result has a square, root or absolute value too many or too few.",
    "constant_factor": "Its result is off by a factor.",
    "constant_offset": "Its result is off by a constant.",
    "wrong_term": "One term of its result is missing or wrongly scaled.",
    "wrong_slice": "One row or column of its result is wrong.",
}


@dataclass(frozen=True)
class Finding:
    # A key of KINDS, a known mistake's id, or None where no cause is certain.
    mistake: str | None
    headline: str
    explanation: str = ""
