"""Recording mlex's scores in nbgrader's gradebook, which alone owns deadlines and manual marks."""

import contextlib
import json
import secrets
import warnings
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from mlex.course.catalog import Course
from mlex.errors import InputError
from mlex.files import write_file
from mlex.hub import layout
from mlex.hub.graded_notebook import graded_notebook
from mlex.intake.tree import TIMESTAMP
from mlex.report.feedback import for_student
from mlex.result import ExerciseResult, StudentResult, points
from mlex.teach.assignment import Assignment
from mlex.teach.grade import Marked

_SECRET = "submission_secret.txt"
_POLICY_FILES = ("roster.csv", "times.csv", "extensions.csv", "marks.csv")


class Recorder:
    def __init__(self, root: Path, assignment: Assignment, course: Course) -> None:
        assert assignment.file
        self.assignment = assignment
        self.course = course
        self.config = layout.load_config(root)
        self.directory = layout.course_directory(self.config)
        self.submitted = Path(self.directory.root, self.directory.submitted_directory)
        private = assignment.file.parent
        if assignment.policy or any((private / name).exists() for name in _POLICY_FILES):
            raise InputError(
                "In an nbgrader course, the gradebook owns deadlines, extensions and manual marks. "
                f"Set them there, and remove [policy] and the CSV files from {private}."
            )
        release = self._folder(self.directory.release_directory, ".")
        files = {e.id: release / f"{e.id}.ipynb" for e in assignment.select(course)}
        if not all(file.is_file() for file in files.values()):
            raise InputError(f"Run `nbgrader generate_assignment {assignment.name}` first.")
        if not self.submitted.is_dir():
            raise InputError(
                f"Nothing has been collected. Run `mlex collect {assignment.name}` first."
            )
        self.released = {name: json.loads(file.read_bytes()) for name, file in files.items()}
        flags = private / layout.FLAGS_FILE
        self.flags = json.loads(flags.read_bytes())["students"] if flags.is_file() else {}

    def _folder(self, step: str, student: str) -> Path:
        return Path(self.directory.format_path(step, student, self.assignment.name))

    def record_all(self, marked: Iterator[Marked]) -> Iterator[Marked]:
        from nbgrader.api import BaseCell, Gradebook, MissingEntry
        from nbgrader.preprocessors import AssignLatePenalties

        penalties = AssignLatePenalties(config=self.config)
        penalties.init_plugin()
        with Gradebook(self.directory.db_url, self.directory.course_id) as gradebook:
            # Cells that expire, or that nothing holds on to, are read again for every student.
            gradebook.db().expire_on_commit = False
            self._held = gradebook.db.query(BaseCell).all()
            for student, records in marked:
                folder = self._folder(self.directory.autograded_directory, student.student)
                time = self._copy_stamps(student.student, folder)
                for result, record in zip(student.exercises, records):
                    shown = for_student(result, self.assignment.hidden_feedback)
                    text = graded_notebook(self.released[result.id], shown, record.sources)
                    write_file(folder / f"{result.id}.ipynb", text)
                try:
                    yield self._record(gradebook, penalties.plugin_inst, student, time), records
                except (MissingEntry, KeyError) as error:
                    raise InputError(
                        f"The gradebook lacks {error}. Run `nbgrader generate_assignment "
                        f"{self.assignment.name} --force`."
                    ) from error

    def _copy_stamps(self, student: str, autograded: Path) -> Any:
        """formgrader and release_feedback need these beside the notebooks. Returns the time."""
        from nbgrader.utils import parse_utc

        submitted = self._folder(self.directory.submitted_directory, student)
        stamps = {
            name: file.read_bytes()[:200]
            for name in (TIMESTAMP, _SECRET)
            if (file := submitted / name).is_file()
            and not file.is_symlink()
            and not submitted.is_symlink()
        }
        if _SECRET not in stamps and not (autograded / _SECRET).exists():
            stamps[_SECRET] = secrets.token_hex(64).encode()
        time = None
        with contextlib.suppress(ValueError, OverflowError, KeyError):
            time = parse_utc(stamps[TIMESTAMP].decode().strip())
        for name, content in stamps.items():
            if name != TIMESTAMP or time:
                write_file(autograded / name, content)
        return time

    def _record(
        self, gradebook: Any, late_plugin: Any, student: StudentResult, time: Any
    ) -> StudentResult:
        from nbgrader.api import SubmittedNotebook
        from sqlalchemy.orm import joinedload

        who, name = student.student, self.assignment.name
        gradebook.update_or_create_student(who)
        # nbgrader draws warnings from SQLAlchemy here, which no user can act on.
        with warnings.catch_warnings(action="ignore"):
            submission = gradebook.update_or_create_submission(name, who, timestamp=time)
        # One query, in place of several for each cell.
        with_grades = joinedload(SubmittedNotebook.grades)
        query = gradebook.db.query(SubmittedNotebook).filter_by(assignment_id=submission.id)
        notebooks = {notebook.name: notebook for notebook in query.options(with_grades)}
        late = submission.total_seconds_late
        marks, penalty = dict(student.marks), 0.0
        for result in student.exercises:
            notebook = notebooks[result.id]
            scores = self._set_scores(notebook, result)
            score = sum(scores.values())
            taken = late_plugin.late_submission_penalty(who, score, late) if late > 0 else None
            notebook.late_submission_penalty = None if taken is None else min(max(taken, 0), score)
            penalty += notebook.late_submission_penalty or 0
            written = {
                item: scores.pop(item)
                for item in list(scores)
                if item in marks and item not in self.course.exercises[result.id].functions
            }
            marks |= written | {result.id: sum(scores.values())}
        gradebook.db.commit()
        attention = [
            line for line in student.attention if "marks.csv" not in line
        ] + self.flags.get(who, [])
        if any(g.needs_manual_grade for notebook in notebooks.values() for g in notebook.grades):
            attention.append("A written answer awaits a mark in formgrader.")
        if submission.duedate and who not in self.flags:
            attention.append(
                "Lateness rests on the student's own clock. `mlex collect` would check it."
            )
        return replace(
            student,
            marks={item: points(value) for item, value in marks.items()},
            score=points(sum(marks.values()) - penalty),
            late_penalty=points(penalty),
            attention=attention,
        )

    def _set_scores(self, notebook: Any, result: ExerciseResult) -> dict[str, float]:
        """Set the automatic scores alone, and return each cell's score as nbgrader counts it."""
        grades = {grade.name: grade for grade in notebook.grades}
        for function in result.functions:
            grade = grades[function.name]
            grade.auto_score = grade.cell.max_score if function.status == "passed" else 0
            grade.needs_manual_grade = False
        if written := self.course.exercises[result.id].written:
            grade = grades[written.name]
            grade.auto_score = None if result.written else 0
            grade.needs_manual_grade = bool(result.written) and grade.manual_score is None
        return {
            name: ((g.auto_score or 0) if g.manual_score is None else g.manual_score)
            + (g.extra_credit or 0)
            for name, g in grades.items()
        }
