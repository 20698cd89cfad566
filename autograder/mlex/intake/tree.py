"""Reading the files that matter out of a folder or a zip. No link is followed, nothing unpacked."""

import io
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import BinaryIO

from mlex import limits
from mlex.course.catalog import KIT_FILE

RECEIPT = "receipt.json"
TIMESTAMP = "timestamp.txt"

ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)

_CLUTTER = {"__macosx", "__pycache__", "site-packages", "node_modules"}
# A folder that holds one of these is an environment, or a kit's own checks.
_FOREIGN = {"pyvenv.cfg", "conda-meta", KIT_FILE}
_SIZE_LIMITS = {
    ".py": limits.SOURCE_BYTES,
    ".py.txt": limits.SOURCE_BYTES,
    ".ipynb": limits.NOTEBOOK_BYTES,
    ".ipynb.txt": limits.NOTEBOOK_BYTES,
    ".ipynb.json": limits.NOTEBOOK_BYTES,
    ".zip": limits.SUBMISSION_BYTES,
    RECEIPT: limits.SOURCE_BYTES,
    TIMESTAMP: limits.SOURCE_BYTES,
}
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")
_MOST_PROBLEMS = 20


class _TooMuch(Exception):
    pass


@dataclass
class Tree:
    """One submission's files by their paths inside it, and what could not be read."""

    files: dict[str, bytes] = field(default_factory=dict)
    refused: dict[str, str] = field(default_factory=dict)
    _bytes: int = 0
    _entries: int = 0

    def add_path(self, path: Path, name: str | None = None) -> "Tree":
        """Add a file or a zip under `name`, or all that a folder holds."""
        return self._within_limits(partial(self._add_path, path, name))

    def add_members(self, archive: zipfile.ZipFile, members: dict[str, zipfile.ZipInfo]) -> "Tree":
        """Add some members of an open zip, by the names that they are to have."""
        return self._within_limits(partial(self._add_members, archive, members, "", 0))

    def _within_limits(self, add: Callable[[], None]) -> "Tree":
        try:
            add()
        except _TooMuch as excess:
            self.refused["the rest"] = f"the submission {excess}"
        return self

    def _refuse(self, name: str, reason: str) -> None:
        if len(self.refused) < _MOST_PROBLEMS:
            self.refused[name] = reason

    def _count(self, entries: int, size: int = 0) -> None:
        self._entries += entries
        self._bytes += size
        if self._entries > limits.SUBMISSION_ENTRIES:
            raise _TooMuch(f"has more than {limits.SUBMISSION_ENTRIES:,} files")
        if self._bytes > limits.SUBMISSION_BYTES:
            raise _TooMuch(f"holds more than {limits.SUBMISSION_BYTES // limits.MIB} MiB")

    def _add_path(self, path: Path, name: str | None, depth: int = 0) -> None:
        try:
            status = path.lstat()
            if stat.S_ISLNK(status.st_mode):
                self._refuse(name or path.name, "it is a link, and links are not followed")
            elif stat.S_ISDIR(status.st_mode):
                self._add_folder(path, f"{name}/" if name else "", depth)
            elif stat.S_ISREG(status.st_mode):
                self._add_file(name or path.name, status.st_size, partial(_open_plain, path), 0)
        except OSError as error:
            self._refuse(name or path.name, f"it cannot be read ({error.strerror})")

    def _add_folder(self, path: Path, prefix: str, depth: int) -> None:
        if depth > limits.FOLDER_DEPTH:
            return self._refuse(prefix, f"it is more than {limits.FOLDER_DEPTH} folders deep")
        names = sorted(os.listdir(path), key=_code_first)
        if depth and _FOREIGN.intersection(names):
            return None
        self._count(len(names))
        for name in names:
            if not is_clutter(name):
                self._add_path(path / name, prefix + name, depth + 1)
        return None

    def _add_file(self, name: str, size: int, open_it: Callable[[], BinaryIO], depth: int) -> None:
        lowered = name.lower()
        limit = next((n for ending, n in _SIZE_LIMITS.items() if lowered.endswith(ending)), None)
        if lowered.endswith(_OTHER_ARCHIVES):
            self._refuse(name, "only .zip archives are read")
        elif limit and size > limit:
            self._refuse(name, f"it is larger than {limit // limits.MIB} MiB")
        elif limit:
            self._count(0, size)
            with open_it() as file:
                content = file.read(size)
            if lowered.endswith(".zip"):
                self._add_zip(name, content, depth + 1)
            else:
                self.files[name] = content

    def _add_zip(self, name: str, content: bytes, depth: int) -> None:
        if depth > limits.ARCHIVE_DEPTH:
            return self._refuse(name, f"it is inside more than {limits.ARCHIVE_DEPTH} zips")
        # Counted before zipfile builds an object for each.
        self._count(content.count(b"PK\x01\x02"))
        try:
            archive = zipfile.ZipFile(io.BytesIO(content))
        except ZIP_ERRORS:
            return self._refuse(name, "it is damaged, or not a zip")
        members = {member.filename: member for member in archive.infolist()}
        return self._add_members(archive, members, f"{name}/", depth)

    def _add_members(
        self, archive: zipfile.ZipFile, members: dict[str, zipfile.ZipInfo], prefix: str, depth: int
    ) -> None:
        paths = {name: split_path(name) for name in sorted(members, key=_code_first)}
        foreign = {parts[:n] for parts in paths.values() for n in _foreign_depths(parts)}
        for name, parts in paths.items():
            member, full = members[name], prefix + "/".join(parts)
            if ".." in parts or re.match(r"[/\\]|\w:", name):
                self._refuse(prefix + name, "its path leads out of the zip")
            elif member.is_dir() or any(map(is_clutter, parts)):
                continue
            elif len(parts) > limits.FOLDER_DEPTH:
                self._refuse(full[:200], f"it is more than {limits.FOLDER_DEPTH} folders deep")
            elif any(parts[:n] in foreign for n in range(1, len(parts))):
                continue
            elif stat.S_ISLNK(member.external_attr >> 16):
                self._refuse(full, "it is a link, and links are not followed")
            else:
                try:
                    self._add_file(
                        full, member.file_size, partial(_open_member, archive, member), depth
                    )
                except ZIP_ERRORS:
                    self._refuse(full, "it is damaged, encrypted, or compressed in an unusual way")


def _code_first(name: str) -> tuple[bool, str]:
    """So that a bulky data set cannot use up the limits before the work is read."""
    return not name.lower().endswith((".py", ".ipynb")), name


def _open_plain(path: Path) -> BinaryIO:
    flags = getattr(os, "O_NOFOLLOW", 0)
    return open(path, "rb", opener=lambda name, usual: os.open(name, usual | flags))


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> BinaryIO:
    # zipfile bounds what it inflates for these two methods only.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    return archive.open(member)  # type: ignore[return-value]


def _foreign_depths(parts: Sequence[str]) -> Iterable[int]:
    return (n for n, part in enumerate(parts[: limits.FOLDER_DEPTH]) if n and part in _FOREIGN)


def split_path(name: str) -> tuple[str, ...]:
    return tuple(part for part in re.split(r"[/\\]", name) if part not in ("", "."))


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name.lower() in _CLUTTER
