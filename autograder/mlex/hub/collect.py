"""Collecting from the exchange, without believing what a student's machine wrote."""

import contextlib
import fnmatch
import json
import os
import stat
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from mlex import limits
from mlex.files import write_file
from mlex.hub import exchange, layout
from mlex.intake.tree import TIMESTAMP

FLAGS_FORMAT = 1
_CLOCK_SLACK = timedelta(minutes=5)


def collect(root: Path, assignment: str) -> tuple[int, dict[str, list[str]]]:
    """How many submissions there are now, and what is suspicious about them, by student."""
    config = layout.load_config(root)
    config.CourseDirectory.assignment_id = assignment
    from nbgrader.exchange import ExchangeFactory
    from nbgrader.exchange.default import ExchangeCollect

    directory = layout.course_directory(config)
    file = Path(directory.root, layout.ASSIGNMENTS, assignment, layout.FLAGS_FILE)
    flags: dict[str, list[str]] = (
        json.loads(file.read_bytes())["students"] if file.is_file() else {}
    )
    base: Any = ExchangeFactory(config=config).collect

    class Careful(base):  # type: ignore[misc]
        def _path_to_record(self, path: str) -> dict[str, Any]:
            try:
                record: dict[str, Any] = super()._path_to_record(path)
                return record
            except (ValueError, OverflowError):
                # Anyone can make a folder here, and one bad name must not stop the class.
                name = os.path.basename(path)
                return {"username": name.split("+")[0], "filename": name, "timestamp": datetime.min}

        def do_copy(self, src: str, dest: str, log: Any = None) -> None:
            record = self._path_to_record(src)
            found = list(_copy(Path(src), Path(dest), directory.ignore))
            found += _doubts(Path(src), Path(dest), record["username"], record["timestamp"])
            flags[record["username"]] = found

    # Another kind of exchange has no folder to guard, and takes its times from its server.
    make = Careful if issubclass(base, ExchangeCollect) else base
    with exchange.action(config, "Collect", make, update=True) as action:
        action.start()
    pattern = directory.format_path(directory.submitted_directory, "*", assignment)
    students = [folder.parent.name for folder in Path("/").glob(pattern.lstrip("/"))]
    flags |= {student: [] for student in students if make is base}
    write_file(file, json.dumps({"format": FLAGS_FORMAT, "students": flags}, indent=1), 0o600)
    return len(students), {student: found for student, found in flags.items() if found}


def _copy(source: Path, target: Path, ignored: list[str]) -> Iterator[str]:
    """Copy plain files only, by descriptor, since their owner could swap one for a link."""
    target.mkdir(parents=True)
    if source.is_symlink():
        yield "The submission is a link, and was not followed."
        return
    room, entries = limits.SUBMISSION_BYTES, limits.SUBMISSION_ENTRIES
    for folder, subfolders, names, descriptor in os.fwalk(source):
        inner = Path(folder).relative_to(source)
        kept = [n for n in (*subfolders, *names) if not any(fnmatch.fnmatch(n, i) for i in ignored)]
        subfolders[:] = [
            n for n in subfolders if n in kept and len(inner.parts) < limits.FOLDER_DEPTH
        ]
        for name in kept:
            try:
                opened = os.open(
                    name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=descriptor
                )
            except OSError:
                yield f"{inner / name} is a link or cannot be read, and was left out."
                continue
            try:
                status = os.fstat(opened)
                room, entries = room - status.st_size, entries - 1
                if room < 0 or entries < 0:
                    yield "The submission is too large, and was cut short."
                    return
                if stat.S_ISREG(status.st_mode) and status.st_nlink == 1:
                    write_file(target / inner / name, os.read(opened, status.st_size))
                elif not stat.S_ISDIR(status.st_mode):
                    yield f"{inner / name} is a link or no plain file, and was left out."
            finally:
                os.close(opened)


def _doubts(source: Path, copy: Path, student: str, claimed: datetime) -> Iterator[str]:
    import pwd

    from nbgrader.utils import parse_utc

    user = source.lstat().st_uid
    owner = str(user)
    with contextlib.suppress(KeyError):
        owner = pwd.getpwuid(user).pw_name
    # On many hubs everyone is this one user, and nbgrader takes the name from the hub.
    if owner not in (student, "jovyan"):
        yield f"Submitted under this name, but owned by the user {owner}."
    stamp = None
    with contextlib.suppress(OSError, ValueError, OverflowError):
        stamp = parse_utc((copy / TIMESTAMP).read_text().strip())
    if stamp != claimed:
        yield f"Its {TIMESTAMP} disagrees with its folder's name."
        if not stamp:
            # nbgrader cannot collect again past a timestamp that it cannot read.
            write_file(copy / TIMESTAMP, f"{claimed.isoformat(' ')} UTC")
    # The change time, unlike the modification time, cannot be set by its owner.
    paths = [source, *(source / file.relative_to(copy) for file in copy.rglob("*"))]
    changed = max(path.lstat().st_ctime for path in paths if os.path.lexists(path))
    arrived = datetime.fromtimestamp(changed, UTC).replace(tzinfo=None)
    if arrived - min(claimed, stamp or claimed) > _CLOCK_SLACK:
        yield (
            f"It claims {stamp or claimed:%Y-%m-%d %H:%M} UTC, but its files changed at "
            f"{arrived:%Y-%m-%d %H:%M}."
        )
