"""Writing a run's files, one student at a time, so that memory does not grow with the class."""

import json
from collections.abc import Iterable
from pathlib import Path

from mlex.files import replacing, write_file
from mlex.report import html, sheet
from mlex.report.feedback import for_student
from mlex.report.overview import Overview
from mlex.result import RESULT_FORMAT, StudentResult
from mlex.teach.store import Record

RESULTS_FILE = "results.json"


def write_all(
    out: Path,
    marked: Iterable[tuple[StudentResult, list[Record]]],
    overview: Overview,
    hidden_feedback: str,
    earlier: dict[str, dict[str, float]],
) -> None:
    with replacing(out / RESULTS_FILE) as results:
        opening = {"format": RESULT_FORMAT, "assignment": overview.name}
        results.write(json.dumps(opening)[:-1].encode() + b', "students": [')
        for number, (student, records) in enumerate(marked):
            results.write(b",\n" if number else b"\n")
            results.write(json.dumps(student.to_json()).encode())
            overview.add(
                student, {record.protection for record in records}, earlier.get(student.student)
            )
            shown = [
                (for_student(r, hidden_feedback), record.sources)
                for r, record in zip(student.exercises, records)
            ]
            write_file(
                out / html.feedback_path(student.student),
                html.student_page(overview.name, student, shown),
            )
        results.write(f'\n], "protection": "{overview.protection}"}}\n'.encode())
    write_file(out / "grades.csv", sheet.grades_csv(overview))
    write_file(out / "report.html", html.class_page(overview))
    for gone in earlier.keys() - {row.student for row in overview.rows}:
        (out / html.feedback_path(gone)).unlink(missing_ok=True)
