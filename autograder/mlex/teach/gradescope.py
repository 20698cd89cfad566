"""Grading the one submission in Gradescope's folder layout."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from mlex import limits
from mlex.course.catalog import load_course
from mlex.files import write_file
from mlex.judge.launch import Settings
from mlex.report import gradescope
from mlex.teach.assignment import load_assignment
from mlex.teach.grade import Marked, Request, grade

# With the judge and the warm process, this fits the default container's 768 MB.
_MEMORY_BYTES = 350 * limits.MIB


def run(root: Path) -> None:
    # Gradescope owns deadlines, extensions and manual marks, so none of ours apply.
    assignment = replace(load_assignment(root / "source"), file=None, policy={})
    marked: list[Marked] = []

    def keep(results: Iterator[Marked]) -> Iterator[Marked]:
        marked.extend(results)
        return iter(marked)

    with tempfile.TemporaryDirectory(dir=root / "results") as folder:
        handed = Path(folder, "handed")
        shutil.copytree(root / "submission", handed / "student", symlinks=True)
        request = Request(
            course=load_course(root / "source" / "course"),
            assignment=assignment,
            submissions=[handed],
            out=Path(folder, "graded"),
            settings=Settings(memory_bytes=_MEMORY_BYTES),
            processes=1,
        )
        overview = grade(request, lambda total: nullcontext(lambda: None), keep)
    student = marked[0][0]
    # Whether something was denied may come from a hidden check, so it is left to the tests' output.
    notes = [
        line
        for line in student.attention
        if "was not read" in line or ": graded " in line or line.startswith("No answer")
    ]
    results = gradescope.results(student.exercises, notes, assignment.hidden_feedback)
    results["extra_data"] = {"protection": overview.protection}
    write_file(root / "results" / "results.json", json.dumps(results, indent=1))
