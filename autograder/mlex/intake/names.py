"""Whose work an entry of a class folder is: by its plain name, or as Canvas or Moodle name it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

_MOODLE = re.compile(r"(.*)_(\d+)_assignsubmission_(?:file|onlinetext)_?(.*)", re.DOTALL)
_CANVAS = [
    re.compile(r"(?P<late>LATE_)?(?P<name>anon)_(?P<id>[A-Za-z0-9]+)_\d+_(?P<file>.+)"),
    # Long ids first, so that the 1 of a group called `team_1` is not taken for one.
    *(
        re.compile(
            rf"(?P<name>\w*?)_(?P<late>LATE_|late_)?(?P<id>{id})_(?:{id}_|(?=text\.html|link\.html))(?P<file>.+)"
        )
        for id in (r"\d{3,}", r"\d+")
    ),
]
# Canvas renames a file that is handed in again, which would break an import of it.
_RESUBMITTED = re.compile(r"-(\d+|[0-9a-f-]{36})(?=\.py$)")
_ENDING = re.compile(r"(\.py|\.ipynb)(\.txt)?$|\.(zip|rar|7z|tgz|tar(\.\w+)?)$", re.IGNORECASE)
_ATTEMPT = re.compile(r"(.+)@(\d{4}-\d\d-\d\dT\d\d)[-:]?(\d\d)(?:[-:]?(\d\d))?(Z|[+-]\d{4})")


@dataclass(frozen=True)
class Owner:
    student: str
    name: str = ""
    # What the entry is called inside the student's submission. None spreads a folder's content.
    file: str | None = None
    time: datetime | None = None
    marked_late: bool = False


def owners(entries: Sequence[tuple[str, bool]]) -> list[Owner | None]:
    """For each (name, is_folder), its owner, or None for a file that is nobody's work."""
    canvas = [None if is_folder else _canvas(name) for name, is_folder in entries]
    found = [owner for owner in canvas if owner]
    # `ada_2027_01_hw.zip` and `bo_2027_01_hw.zip` fit the pattern, but give two people one id.
    is_canvas = len({(o.student, o.name) for o in found}) == len({o.student for o in found})
    if is_canvas and 2 * len(found) > len(entries):
        taken = {(owner.student, owner.file) for owner in found}
        return [
            _as_first_named(owner, taken) if owner else _plain(*entry)
            for owner, entry in zip(canvas, entries)
        ]
    return [_moodle(name) or _plain(name, is_folder) for name, is_folder in entries]


def _canvas(name: str) -> Owner | None:
    found = next(filter(None, (pattern.fullmatch(name) for pattern in _CANVAS)), None)
    return found and Owner(found["id"], found["name"], found["file"], None, bool(found["late"]))


def _as_first_named(owner: Owner, taken: set[tuple[str, str | None]]) -> Owner:
    first = _RESUBMITTED.sub("", owner.file or "")
    if (owner.student, first) in taken:
        return owner
    taken.add((owner.student, first))
    return replace(owner, file=first)


def _moodle(name: str) -> Owner | None:
    found = _MOODLE.fullmatch(name)
    return found and Owner(found[2], found[1], found[3] or None)


def _plain(name: str, is_folder: bool) -> Owner | None:
    student = name if is_folder else _ENDING.sub("", name)
    if not is_folder and student == name:
        return None
    file = None if is_folder else name
    if attempt := _ATTEMPT.fullmatch(student):
        who, hour, minute, second, zone = attempt.groups("00")
        try:
            return Owner(who, "", file, datetime.fromisoformat(f"{hour}:{minute}:{second}{zone}"))
        except ValueError:
            pass
    return Owner(student, "", file)
