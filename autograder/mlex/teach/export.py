"""Filling in the gradebook that an instructor downloaded from Canvas or Moodle."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from mlex.errors import InputError
from mlex.result import RESULT_FORMAT
from mlex.teach.outputs import RESULTS_FILE
from mlex.teach.tables import Table, number_in, plain, read_table

_CANVAS_ASSIGNMENT = re.compile(r"(.*) \((\d+)\)\s*")
# Moodle writes "Participant 123" in the instructor's own language.
_PARTICIPANT = re.compile(r"\s*[^\W\d][^\d,;|\t]*?(\d+)\s*")
_CANVAS_IDS = ("ID", "SIS User ID", "SIS Login ID")
_MOODLE_IDS = ("Email address", "ID number", "Username")
_EXCUSED = ("EX", "N/A")


@dataclass
class Filled:
    table: Table
    column: str
    count: int = 0
    notes: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    # Listed by `grade` as needing a person.
    doubtful: list[str] = field(default_factory=list)
    # Graded, and in no row of the file.
    only_graded: list[str] = field(default_factory=list)
    # In the file, with no graded work.
    only_listed: list[str] = field(default_factory=list)


def read_scores(out: Path) -> tuple[str, dict[str, float], float, list[str]]:
    """The assignment's name, each student's score, the maximum, and who needs a person."""
    file = out / RESULTS_FILE if out.is_dir() else out
    try:
        results = json.loads(file.read_bytes(), object_hook=_without_detail)
        if results["format"] == RESULT_FORMAT:
            scores = {
                s["student"]: s["score"] for s in results["students"] if s["attempts"] or s["score"]
            }
            doubtful = [s["student"] for s in results["students"] if s["attention"]]
            return results["assignment"], scores, results["students"][0]["max_score"], doubtful
    except (ValueError, LookupError, TypeError):
        pass
    raise InputError(f"{file} is not the results of this mlex. Name the folder that `grade` wrote.")


def _without_detail(record: dict) -> dict | None:
    """Dropped as they are read, since a large class has millions of them."""
    return None if "status" in record else record


def fill(out: Path, gradebook: Path, column: str | None) -> Filled:
    name, scores, maximum, doubtful = read_scores(out)
    wanted = "the columns of a Canvas gradebook, or of a Moodle worksheet or gradebook"
    table = read_table(gradebook, _is_header, wanted)
    target = _target(table, column, name)
    filled = Filled(table, table.header[target])
    rows, worth = _students(table, target)
    scale = worth / maximum if worth and maximum else 1
    if scale != 1:
        filled.notes.append(f"Scores out of {maximum} were scaled to the file's {worth:g}.")
    cells = (cell.strip() for _, row in table.body() for cell in row)
    has_commas = any(re.fullmatch(r"\d+,\d+", cell) for cell in cells)
    matched = _matched(table, rows, scores)
    for student, row in matched.items():
        row += [""] * (target + 1 - len(row))
        before = row[target].strip()
        # Work that could not be read may have been marked by hand.
        is_unread = not scores[student] and student in doubtful
        if before.upper() in _EXCUSED or (is_unread and re.search("[1-9]", before)):
            filled.notes.append(f"{student} is marked {before}, and was left so.")
            continue
        text = f"{scores[student] * scale:.2f}".rstrip("0").rstrip(".")
        row[target] = text.replace(".", ",") if has_commas else text
        filled.count += 1
        if re.search(r"\d", before) and _digits(before) != _digits(row[target]):
            filled.replaced.append(f"{student} {before} → {row[target]}")
    filled.doubtful = [student for student in doubtful if student in matched]
    used = set(map(id, matched.values()))
    filled.only_graded = [student for student in scores if student not in matched]
    filled.only_listed = [
        " ".join(filter(None, map(str.strip, row[:2]))) for row in rows if id(row) not in used
    ]
    if not matched:
        raise InputError(
            f"No graded student, such as {min(scores, default='')!r}, is in "
            f"{gradebook}. Download it "
            "from the same course. For a Moodle download, use the assignment's grading worksheet."
        )
    return filled


def _digits(number: str) -> str:
    return re.sub(r"[.,]0*$|(?<=[.,]\d)0$", "", number).replace(",", ".")


def _is_header(rows: list[list[str]], number: int) -> bool:
    headings = set(map(plain, rows[number]))
    if len(rows[number]) > 1 and headings.intersection(
        map(plain, (*_CANVAS_IDS, *_MOODLE_IDS, "Identifier"))
    ):
        return True
    # A worksheet in another language: every row below starts with a participant.
    below = [row for row in rows[number + 1 :] if any(row)]
    return (
        len(rows[number]) > 3 and bool(below) and all(_PARTICIPANT.fullmatch(r[0]) for r in below)
    )


def _is_canvas(table: Table) -> bool:
    return table.column("ID") is not None


def _target(table: Table, column: str | None, assignment: str) -> int:
    if not column and (grade := table.column("Grade")) is not None:
        return grade
    titles = {
        place: found[1]
        for place, heading in enumerate(table.header)
        if (
            found := _CANVAS_ASSIGNMENT.fullmatch(heading)
            or re.fullmatch(r"\w+: (.*) \(\w+\)", heading)
        )
    }
    name = plain(column or assignment)
    exact = [
        place for place, heading in enumerate(table.header) if column and plain(heading) == name
    ]
    named = exact or [place for place, title in titles.items() if plain(title) == name]
    found_places = named or ([] if column else list(titles))
    if len(found_places) != 1:
        choices = [table.header[place] for place in found_places or titles] or table.header
        raise InputError(
            f"Say which column of {table.path} to fill, with --column: {'; '.join(choices)}."
        )
    return found_places[0]


def _students(table: Table, target: int) -> tuple[list[list[str]], float | None]:
    """The rows that are students, and what the file says that the column is out of."""
    rows, worth = [], None
    maximum = table.column("Maximum Grade")
    for number, row in table.body():
        place = f"{table.path}, row {number}"
        if any(cell.strip() for cell in row[len(table.header) :]):
            raise InputError(f"{place} has more cells than the header. Download the file again.")
        is_points = _is_canvas(table) and plain(row[0]) == "pointspossible"
        source = target if is_points else maximum
        if source is not None and _cell(row, source):
            if is_points and _cell(row, source).startswith("("):
                raise InputError(
                    f"Canvas works out {table.header[target]!r} itself. Name an assignment."
                )
            worth = number_in(row[source], place)
        if not is_points and (not _is_canvas(table) or _cell(row, table.column("ID"))):
            rows.append(row)
    return rows, worth


def _cell(row: list[str], column: int | None) -> str:
    return row[column].strip() if column is not None and column < len(row) else ""


def _matched(table: Table, rows: list[list[str]], scores: dict[str, float]) -> dict[str, list[str]]:
    """By the one column of ids that fits the most students. Names are never matched."""
    columns = [table.column(name) for name in (*_CANVAS_IDS, *_MOODLE_IDS)]
    readings = [[_cell(row, column) for row in rows] for column in columns if column is not None]
    if not _is_canvas(table):
        identifiers = (
            _PARTICIPANT.fullmatch(_cell(row, table.column("Identifier") or 0)) for row in rows
        )
        readings.insert(0, [found[1] if found else "" for found in identifiers])
    ids = max(readings, key=lambda reading: len(scores.keys() & set(reading)))
    matched: dict[str, list[str]] = {}
    for student, row in zip(ids, rows):
        if student in scores and matched.setdefault(student, row) is not row:
            raise InputError(f"{table.path} has two rows for {student}. Remove one.")
    return matched
