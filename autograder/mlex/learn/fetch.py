"""Filling a workspace. A file that a learner may have touched is never replaced."""

import shutil
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from mlex.course import notebooks, stubs
from mlex.course.catalog import KIT_FILE, Course, Exercise, bundled_root, load_course, read_kit
from mlex.errors import InputError
from mlex.files import write_file
from mlex.learn.workspace import (
    CHECKS_FOLDER,
    STATE_FOLDER,
    WORKSPACE_FILE,
    Workspace,
    open_workspace,
    settings_text,
)


@dataclass
class Fetched:
    added: list[Path] = field(default_factory=list)
    updated: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)
    # Kept, though the release has changed them.
    outdated: list[Path] = field(default_factory=list)


def _handouts(
    course: Course, exercises: Sequence[Exercise], as_notebooks: bool
) -> dict[str, bytes]:
    files = {}
    for exercise in exercises:
        unit = course.units[exercise.unit]
        if exercise is next(e for e in exercises if e.unit == unit.id):
            for file in (unit.lesson, *sorted(unit.lesson.parent.glob("*.png"))):
                if file.is_file():
                    files[f"{unit.id}/{file.name}"] = file.read_bytes()
        name = f"{unit.id}/{exercise.id}.{'ipynb' if as_notebooks else 'py'}"
        files[name] = _blank(course, exercise, as_notebooks).encode()
    return files


def _blank(course: Course, exercise: Exercise, as_notebook: bool) -> str:
    if not as_notebook:
        return stubs.stub_text(exercise)
    unit = course.units[exercise.unit]
    is_first = exercise.id == unit.exercises[0].id
    lesson = notebooks.lesson_cells(unit, notebooks.lesson_text(unit)) if is_first else []
    cells = notebooks.exercise_cells(exercise, stubs.stub_text(exercise))
    return notebooks.notebook_json([*lesson, *(cell for _, cell in cells)])


def fetch(course: Course, exercises: Sequence[Exercise], root: Path, as_notebooks: bool) -> Fetched:
    """`course` may be a kit's, which is then copied into the workspace."""
    before = open_workspace(root) if (root / WORKSPACE_FILE).is_file() else None
    if before and identity(before.course) != identity(course):
        raise InputError(
            f"{root} holds another course or kit. Fetch into a new folder, with --into."
        )
    earlier = _handouts(before.course, before.exercises, as_notebooks) if before else {}
    fetched = Fetched()
    for name, content in _handouts(course, exercises, as_notebooks).items():
        file = root / name
        if not (file.exists() or file.is_symlink()):
            write_file(file, content)
            fetched.added.append(file)
        elif earlier.get(name, content) == content or file.read_bytes() == content:
            fetched.kept.append(file)
        elif file.read_bytes() == earlier[name]:
            write_file(file, content)
            fetched.updated.append(file)
        else:
            fetched.outdated.append(file)
    ids = {exercise.id for exercise in [*exercises, *(before.exercises if before else [])]}
    settings = settings_text(_keep_course(course, root), [i for i in course.exercises if i in ids])
    write_file(root / WORKSPACE_FILE, settings)
    return fetched


def identity(course: Course) -> str | Path:
    return read_kit(course.root)["name"] if (course.root / KIT_FILE).is_file() else course.root


def _keep_course(course: Course, root: Path) -> str:
    """Make the course reachable from the workspace, and return how."""
    if not (course.root / KIT_FILE).is_file():
        return "" if course.root == bundled_root() else str(course.root)
    target = root / CHECKS_FOLDER
    if course.root != target.resolve():
        if target.exists() and not (target / KIT_FILE).is_file():
            raise InputError(
                f"{target} is in the way of the kit's checks. Rename it, and fetch again."
            )
        staged = root / STATE_FOLDER / "incoming"
        shutil.rmtree(staged, ignore_errors=True)
        for file in course.root.rglob("*"):
            if file.is_file() and "__pycache__" not in file.parts:
                write_file(staged / file.relative_to(course.root), file.read_bytes())
        load_course(staged)
        shutil.rmtree(target, ignore_errors=True)
        staged.rename(target)
    return CHECKS_FOLDER


def reset(workspace: Workspace, exercise: Exercise) -> list[Path]:
    """Restore the stub, and return the backups of what was there."""
    backups = []
    for file in workspace.files(exercise) or [workspace.script(exercise)]:
        if file.parent == workspace.root:
            raise InputError(
                f"{file.name} came from nbgrader. Rename it, and run `mlex fetch` again."
            )
        blank = _blank(workspace.course, exercise, file.suffix == ".ipynb").encode()
        if file.is_file() and file.read_bytes() != blank:
            folder = workspace.root / STATE_FOLDER / "backups"
            stem = f"{exercise.id}-{time.strftime('%Y%m%d-%H%M%S')}"
            backup = folder / f"{stem}-{len(list(folder.glob(f'{stem}*'))) + 1}{file.suffix}"
            write_file(backup, file.read_bytes())
            backups.append(backup)
        write_file(file, blank)
    return backups
