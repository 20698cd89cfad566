"""Which files of a suite may be given to students."""

import ast
from pathlib import Path

from mlex.course.catalog import Exercise
from mlex.errors import CourseFault
from mlex.judge.pictures import PICTURE
from mlex.judge.suites import HIDDEN, PUBLIC

PRIVATE = (HIDDEN, "mistakes")


def public_files(exercise: Exercise) -> list[Path]:
    """The public suite, the picture, and all that they import from the suites' folder."""
    found: list[Path] = []
    pending = [file for name in (PUBLIC, PICTURE) if (file := exercise.suite / name).is_file()]
    while pending:
        if (file := pending.pop()) in found:
            continue
        if file.name.startswith(PRIVATE) or not file.is_relative_to(exercise.suite.parent):
            raise CourseFault(
                f"A public file of {exercise.id} imports {file}, which is private. "
                "Reach the reference and the mistakes through `lab`."
            )
        found.append(file)
        pending += _relative_imports(file)
    return found


def _relative_imports(file: Path) -> list[Path]:
    paths = []
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.ImportFrom) and node.level:
            base = file.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            paths += [base, base / "__init__", *(base / alias.name for alias in node.names)]
    return [module for path in paths if (module := path.with_suffix(".py")).is_file()]
