"""An exercise's pytest suites, as a list of checks."""

import inspect
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from mlex.course import code
from mlex.course.catalog import Exercise
from mlex.errors import CourseFault

PUBLIC, HIDDEN = "test_public.py", "test_hidden.py"

# A test's file, name and function, and how to run it with a `lab`.
_Test = tuple[Path, str, Callable, Callable]
_NAMES_THAT_PYTEST_USES = ("test", "Test", "setup_", "teardown_")


@dataclass(frozen=True, eq=False)
class Check:
    run: Callable[..., None]
    name: str
    function: str
    hidden: bool
    # The mistake to name when a function fails here and nowhere else.
    only_failure: str | None
    # Stable across runs: it seeds the check, and finds it in a recording.
    key: str


def collect(exercises: Sequence[Exercise]) -> dict[str, list[Check]]:
    """Each exercise's checks, public ones first. The exercises share one course."""
    root = exercises[0].root
    files = [file for exercise in exercises for file in _suite_files(exercise)]
    tests: list[_Test] = [
        (file, name, value, value)
        for file in files
        for name, value in vars(code.import_file(root, file)).items()
        if name.startswith(_NAMES_THAT_PYTEST_USES) and callable(value)
    ]
    # Starting pytest is a third of `mlex check`, and adds nothing to suites that never import it.
    if "pytest" in sys.modules or not all(_is_plain(name, test) for _, name, test, _ in tests):
        from mlex.judge.collecting import tests_in

        tests = list(tests_in(root, files))
    return {exercise.id: _checks_of(exercise, tests) for exercise in exercises}


def _is_plain(name: str, test: Callable) -> bool:
    return name.startswith("test") and list(inspect.signature(test).parameters) == ["lab"]


def _suite_files(exercise: Exercise) -> list[Path]:
    return [
        exercise.suite / name for name in ([PUBLIC] if exercise.is_recorded else [PUBLIC, HIDDEN])
    ]


def _checks_of(exercise: Exercise, tests: Iterable[_Test]) -> list[Check]:
    checks = []
    files = _suite_files(exercise)
    for file, name, test, run in tests:
        if file not in files:
            continue
        functions, only_failure = getattr(test, "mlex_checks", ((), None))
        title = " ".join((inspect.getdoc(test) or "").partition("\n\n")[0].split())
        if unknown := set(functions) - set(exercise.functions):
            raise CourseFault(
                f"{name} in {file} checks {min(unknown)}, which unit.toml does not list. Add it."
            )
        if not (functions and title):
            raise CourseFault(
                f"{name} in {file} needs a docstring, and @checks(...) with its functions."
            )
        title = f"{title} {name[name.index('[') :]}" if "[" in name else title
        for function in functions:
            key = f"{exercise.id}/{file.name}/{name}/{function}"
            checks.append(Check(run, title, function, file.name == HIDDEN, only_failure, key))
    if unchecked := set(exercise.functions) - {c.function for c in checks if not c.hidden}:
        raise CourseFault(f"{exercise.id} has no public check of {', '.join(sorted(unchecked))}.")
    order = list(exercise.functions)
    return sorted(checks, key=lambda check: (check.hidden, order.index(check.function)))
