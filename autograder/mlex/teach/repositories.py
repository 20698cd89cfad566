"""Gathering students' git repositories into a class folder."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mlex.errors import InputError
from mlex.teach.tables import read_rows

_CLONE_SECONDS = 300
_AT_ONCE = 8
# Links arrive as plain files, and no transport may run a command.
_CLONE = "git -c protocol.ext.allow=never clone --quiet --depth 1 -c core.symlinks=false --".split()


def gather(table: Path, into: Path) -> Iterator[tuple[str, str]]:
    """Each student, and why their repository could not be cloned, or "" if it was."""
    urls: dict[str, str] = {}
    columns = {"student": ("student id", "id"), "url": ("repository", "repo", "repository url")}
    for place, row in read_rows(table, columns, required=list(columns)):
        student = row["student"]
        if (
            not re.fullmatch(r"[^./\\\0][^/\\\0]*", student)
            or urls.setdefault(student, row["url"]) != row["url"]
        ):
            raise InputError(
                f"{place}: {student!r} is listed twice, or cannot name a folder. Mend it."
            )
        if (
            (into / student).exists()
            and any((into / student).iterdir())
            and not (into / student / ".git").is_dir()
        ):
            raise InputError(f"{into / student} holds other work. Collect into a new folder.")
    if not urls:
        raise InputError(f"{table} lists no repository. Add a row for each student.")
    into.mkdir(0o700, parents=True, exist_ok=True)
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        causes = pool.map(lambda student: _clone(urls[student], into / student), urls)
        for student, cause in zip(urls, causes):
            is_stale = bool(cause) and (into / student / ".git").is_dir()
            yield student, cause + ". The earlier clone is kept, and will be graded." * is_stale


def _clone(url: str, target: Path) -> str:
    # An empty folder has `grade` list the student, where no folder would hide them.
    target.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=target.parent) as staging:
        try:
            done = subprocess.run(
                [*_CLONE, url, os.path.join(staging, "clone")],
                env=os.environ | {"GIT_TERMINAL_PROMPT": "0"},
                capture_output=True,
                errors="replace",
                timeout=_CLONE_SECONDS,
            )
        except subprocess.TimeoutExpired:
            return f"it took more than {_CLONE_SECONDS} s"
        if done.returncode:
            return done.stderr.strip().rpartition("fatal: ")[2].partition("\n")[0] or "git failed"
        shutil.rmtree(target)
        Path(staging, "clone").rename(target)
    return ""
