"""Running a check again without working out its inputs again.

A check that only compares plain values sees nothing of an answer but whether each comparison
held. So for as long as they all hold, it makes the same calls as it did when it was first passed.
"""

from collections.abc import Sequence
from types import FunctionType
from typing import Any

import numpy as np

from mlex import wire
from mlex.judge.evidence import Case
from mlex.judge.outcome import Runner


def is_repeatable(case: Case) -> bool:
    """Whether a case has no state of its own, and is still as it was when it was compared."""
    view = case.comparer.view
    return (
        _is_plain(case.arguments)
        and (view is None or (isinstance(view, FunctionType) and not view.__closure__))
        and case.answers is not None
        and case.answers.packed_arguments == wire.pack(case.arguments)
        and case.comparer.same(case.outcome.value, case.expected)
    )


def _is_plain(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return all(map(_is_plain, value))
    return value is None or isinstance(value, np.ndarray | np.generic | int | float | str)


def follow(script: Sequence[Case], runner: Runner) -> list[Case]:
    """The same cases with this answer's results, up to the first that it fails."""
    cases = []
    for c in script:
        outcome = runner.call(c.check.function, c.arguments)
        cases.append(Case(c.check, c.arguments, outcome, c.expected, c.comparer, c.answers))
        if not cases[-1].passes:
            break
    return cases
