"""Results of the wrong type, length or shape."""

from collections.abc import Sequence
from itertools import permutations
from typing import Any

import numpy as np

from mlex.judge.compare import Misfit, as_numbers, as_parts
from mlex.judge.diagnosis.finding import Finding
from mlex.judge.diagnosis.wording import listed, opening, show
from mlex.judge.evidence import Case
from mlex.wire import Opaque


def swapped(failing: Sequence[Case]) -> Finding | None:
    first = failing[0]
    names = first.comparer.names
    if first.form_only or not isinstance(first.expected, tuple) or not 2 <= len(names) <= 4:
        return None
    for order in permutations(range(len(names))):
        if all(_is_right_in(order, case) for case in failing):
            yours = ", ".join(names[order.index(place)] for place in range(len(names)))
            headline = f"It returns ({yours}), where the statement asks for ({', '.join(names)})."
            return Finding("swapped_parts", headline)
    return None


def _is_right_in(order: tuple[int, ...], case: Case) -> bool:
    parts = as_parts(case.outcome.value, len(order))
    return parts is not None and case.comparer.same(tuple(parts[i] for i in order), case.expected)


def explain(case: Case, cases: Sequence[Case]) -> Finding:
    """`case` has the wrong form, and `cases` are all the comparisons of its function."""
    assert isinstance(case.paired, Misfit)
    name, got, expected = case.paired.leaf
    if got is None:
        advice = "Is a `return` missing, or inside a branch? In-place methods return None too."
        return Finding("returned_none", f"{opening(name)} is None.", advice)
    if isinstance(expected, tuple | list):
        return _wrong_count(name, got, expected, case.comparer.names)
    array = as_numbers(got)
    if array is None or not isinstance(expected, np.ndarray):
        return _wrong_type(name, got, expected)
    if isinstance(got, tuple) and expected.ndim == 0:
        return Finding("wrong_parts", f"{opening(name)} should be one number, not {len(got)}.")
    return _by_shape(case, name, array, expected) or _by_size(name, array, expected, cases)


def _wrong_count(name: str, got: Any, expected: Sequence[Any], names: Sequence[str]) -> Finding:
    wanted = f"{len(expected)} items"
    if isinstance(expected, tuple) and len(names) == len(expected):
        wanted = f"the {len(names)} things ({', '.join(names)})"
    has = f"has {len(got)}" if isinstance(got, list | tuple) else f"is {_noun(got)}"
    return Finding("wrong_parts", f"{opening(name)} should hold {wanted}, but it {has}.")


def _wrong_type(name: str, got: Any, expected: Any) -> Finding:
    if isinstance(got, dict) and isinstance(expected, dict):
        keys = f"{show(list(got))}, not {show(list(expected))}"
        return Finding("wrong_parts", f"{opening(name)} has the keys {keys}.")
    return Finding("wrong_type", f"{opening(name)} is {_noun(got)}, not {_noun(expected)}.")


def _noun(value: Any) -> str:
    if isinstance(value, Opaque):
        return f"an object of type {value.type_name}"
    array = as_numbers(value)
    if array is not None:
        return f"an array of shape {array.shape}" if array.ndim else "a number"
    if isinstance(value, np.ndarray):
        return "complex"
    if isinstance(value, list | tuple):
        return f"a {type(value).__name__} whose items differ in size or are not numbers"
    return "text" if isinstance(value, str) else f"a {type(value).__name__}"


def _by_shape(case: Case, name: str, got: np.ndarray, expected: np.ndarray) -> Finding | None:
    def matches(yours: Any, right: Any) -> bool:
        accepts = case.comparer.tolerance.accepts
        return not case.form_only and accepts(np.asarray(yours), np.asarray(right))

    shapes = f"{opening(name)} has shape {got.shape}, not {expected.shape}"
    if got.size == 0:
        return Finding("wrong_shape", f"{shapes}: it is empty.")
    if (
        got.ndim == 2
        and got.shape == expected.shape[::-1]
        and (case.form_only or matches(got.T, expected))
    ):
        return Finding("transposed", f"{shapes}: it is transposed.", "Its .T has the right shape.")
    if got.ndim > expected.ndim and got.squeeze().shape == expected.squeeze().shape:
        advice = (
            "A vector is 1-D here. Use .ravel(), or drop the keepdims or reshape that added it."
        )
        return Finding("extra_axis", f"{shapes}: it has an axis too many.", advice)
    if got.ndim < expected.ndim and got.size == expected.size:
        return Finding("missing_axis", f"{shapes}: an axis was lost or flattened.")
    if expected.ndim == 0:
        for total, word in ((got.sum(), "sum"), (got.mean(), "mean")):
            if matches(total, expected):
                return Finding(
                    "not_reduced", f"{shapes}: the {word} of your entries is the answer."
                )
        return Finding("not_reduced", f"{opening(name)} has shape {got.shape}, not one number.")
    if got.ndim == 0:
        advice = "Leave that last sum or mean off, or give it an axis."
        for total, word in ((expected.sum(), "sum"), (expected.mean(), "mean")):
            if matches(got, total):
                headline = f"{opening(name)} is one number, the {word} of the entries asked for."
                return Finding("over_reduced", headline, advice)
        headline = f"{opening(name)} is one number, not an array of shape {expected.shape}."
        return Finding("over_reduced", headline)
    if got.ndim == expected.ndim + 1:
        for axis in range(got.ndim):
            for total, word in ((got.sum(axis), "sum"), (got.mean(axis), "mean")):
                if matches(total, expected):
                    return Finding(
                        "not_reduced", f"{shapes}: the {word} over axis {axis} is missing."
                    )
        if got.ndim == 2 and got.shape[0] == expected.size:
            advice = "Shapes (n, 1) and (n,) combine into a matrix, silently. Keep vectors 1-D."
            square = got.shape[0] == got.shape[1]
            return Finding("broadcast_square", f"{shapes}.", advice) if square else None
    if got.ndim == expected.ndim:
        for axis in range(got.ndim):
            longer, shorter = sorted((got, expected), key=lambda array: -array.shape[axis])
            for end, word in ((-1, "last"), (0, "first")):
                if longer.shape[axis] > 1 and matches(np.delete(longer, end, axis), shorter):
                    unit = "entry" if got.ndim == 1 else "column" if axis == 1 else "row"
                    fault = "is missing" if longer is expected else "is one too many"
                    return Finding("off_by_one", f"{shapes}: the {word} {unit} {fault}.")
    return None


def _by_size(name: str, got: np.ndarray, expected: np.ndarray, cases: Sequence[Case]) -> Finding:
    shapes = f"{opening(name)} has shape {got.shape}, not {expected.shape}"
    seen = [
        (array.shape, leaf.expected.shape)
        for case in cases
        if not case.outcome.error
        for leaf in ([case.paired.leaf] if isinstance(case.paired, Misfit) else case.paired)
        if leaf.name == name
        and isinstance(leaf.expected, np.ndarray)
        and (array := as_numbers(leaf.got)) is not None
        and array.ndim == leaf.expected.ndim == expected.ndim == got.ndim
    ]
    for axis in range(got.ndim if seen else 0):
        if len({yours[axis] for yours, _ in seen}) == 1 < len({right[axis] for _, right in seen}):
            advice = "Take sizes from the arguments, not from the worked example."
            headline = f"{shapes}: its size along axis {axis} is {got.shape[axis]} for every input."
            return Finding("fixed_size", headline, advice)
    gaps = {tuple(np.subtract(yours, right).tolist()) for yours, right in seen}
    if len(seen) > 1 and len(gaps) == 1 and sum(map(abs, gap := gaps.pop())) == 1:
        advice = "range(n) stops at n - 1, and counting from 0 to n gives n + 1 items."
        amount = "many" if sum(gap) > 0 else "few"
        return Finding("off_by_one", f"{shapes}: always one too {amount}.", advice)
    if len(seen) > 1 and all(yours == right[::-1] for yours, right in seen):
        return Finding("transposed", f"{shapes}: its axes are the other way round.")
    return Finding("wrong_shape", f"{shapes}.")


def right_parts(failing: Sequence[Case]) -> str:
    """A sentence on the parts of a tuple that are right in every case, if there are any."""
    if any(case.outcome.error or isinstance(case.paired, Misfit) for case in failing):
        return ""
    wrong = {leaf.name for case in failing for leaf in case.wrong}
    paired = failing[0].paired
    assert not isinstance(paired, Misfit)
    right = [leaf.name for leaf in paired if leaf.name not in wrong]
    if not 0 < len(right) < 4 or failing[0].form_only:
        return ""
    return f"{opening(listed(right))} {'is' if len(right) == 1 else 'are'} right."
