"""Splitting a class's folder or zip into one submission for each student and attempt."""

import zipfile
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from mlex.course.catalog import Course
from mlex.errors import InputError
from mlex.intake.names import Owner, owners
from mlex.intake.tree import RECEIPT, ZIP_ERRORS, Tree, is_clutter, split_path

# Adds an entry to a tree under a name, or spreads it there if it is a folder.
_Add = Callable[[Tree, str | None], object]
_Entries = dict[tuple[str, bool], _Add]


@dataclass
class Submission:
    owner: Owner
    label: str
    parts: list[Callable[[Tree], object]] = field(default_factory=list)

    def read(self) -> Tree:
        tree = Tree()
        for add in self.parts:
            add(tree)
        return tree


@dataclass
class Handed:
    submissions: list[Submission] = field(default_factory=list)
    # Entries that are nobody's work, with the reason.
    ignored: list[str] = field(default_factory=list)


@contextmanager
def opened(
    path: Path, course: Course, skip: Collection[Path], inside: str = ""
) -> Iterator[Handed]:
    """`inside` is the subfolder of each student's folder that holds the work, as in nbgrader."""
    handed = Handed()
    if path.is_dir():
        yield _grouped(_folder_entries(path, skip, inside), path, course, handed)
        return
    try:
        archive = zipfile.ZipFile(path)
    except ZIP_ERRORS as error:
        raise InputError(
            f"{path} is neither a folder nor a whole zip. Give one with an entry for each student."
        ) from error
    with archive:
        if RECEIPT in archive.namelist():
            entries: _Entries = {(path.name, False): partial(_add_path, path.resolve())}
        else:
            entries = _zip_entries(archive, path.stem, course, handed)
        yield _grouped(entries, path, course, handed)


def _add_path(path: Path, tree: Tree, name: str | None) -> None:
    tree.add_path(path, name)


def _folder_entries(folder: Path, skip: Collection[Path], inside: str) -> _Entries:
    entries: _Entries = {}
    resolved = folder.resolve()
    for entry in sorted(resolved.iterdir()):
        if is_clutter(entry.name) or entry in skip or (entry / "pyvenv.cfg").is_file():
            continue
        is_link = entry.is_symlink()
        is_folder = not entry.suffix if is_link and not entry.is_dir() else entry.is_dir()
        work = entry / inside if inside and not is_link else entry
        if work.exists() or work.is_symlink():
            entries[entry.name, is_folder] = partial(_add_path, work)
    return entries


def _zip_entries(archive: zipfile.ZipFile, stem: str, course: Course, handed: Handed) -> _Entries:
    paths = {}
    for member in archive.infolist():
        parts = split_path(member.filename)
        if parts[:1] == ("..",) or member.filename.startswith(("/", "\\")):
            handed.ignored.append(f"{member.filename} was not read: its path leads out of the zip.")
        elif parts and not is_clutter(parts[0]):
            paths[(*parts, "") if member.is_dir() else parts] = member
    if _is_wrapped(paths, stem, course):
        paths = {p[1:]: member for p, member in paths.items() if p[1] and not is_clutter(p[1])}
    groups: dict[tuple[str, bool], dict[str, zipfile.ZipInfo]] = {}
    for parts, member in sorted(paths.items()):
        groups.setdefault((parts[0], len(parts) > 1), {})["/".join(parts[1:])] = member

    def add(members: dict[str, zipfile.ZipInfo], tree: Tree, name: str | None) -> None:
        named = {f"{name or ''}/{inner}".strip("/"): member for inner, member in members.items()}
        tree.add_members(archive, named)

    return {entry: partial(add, members) for entry, members in groups.items()}


def _is_wrapped(paths: Collection[tuple[str, ...]], stem: str, course: Course) -> bool:
    """Whether all lies in one folder that is the class's, and not one student's."""
    tops = {parts[0] for parts in paths}
    if len(tops) != 1 or any(len(parts) < 2 for parts in paths):
        return False
    inner = {parts[1] for parts in paths if parts[1] and not is_clutter(parts[1])}
    if any(_is_course_name(name, course) for name in inner) or "_assignsubmission_" in min(tops):
        return False
    return tops == {stem} or len(inner) > 1


def _is_course_name(name: str, course: Course) -> bool:
    stem = name.lower().partition(".")[0]
    return stem in course.exercises or stem in course.units


def _grouped(entries: _Entries, path: Path, course: Course, handed: Handed) -> Handed:
    grouped: dict[object, Submission] = {}
    for ((name, _), add), owner in zip(entries.items(), owners(list(entries))):
        if owner is None:
            handed.ignored.append(f"{name} was not read: it is no folder, .zip, .py or .ipynb.")
            continue
        label = name if owner.time else path.name
        submission = grouped.setdefault((owner.student, owner.time), Submission(owner, label))
        submission.parts.append(partial(add, name=owner.file))  # type: ignore[call-arg]
    handed.submissions = list(grouped.values())
    students = [submission.owner.student for submission in handed.submissions]
    if not students:
        raise InputError(
            f"{path} holds no work. Give a folder or zip with an entry for each student."
        )
    if 2 * sum(_is_course_name(student, course) for student in students) > len(students):
        raise InputError(
            f"{path} looks like one person's work. Give the folder above it, with an entry for "
            "each student, or use `mlex check`."
        )
    return handed
