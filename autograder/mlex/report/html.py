"""Self-contained pages, with no script in them. Jinja escapes every value."""

import hashlib
import re
import statistics
from collections.abc import Sequence
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from mlex.report.overview import Overview
from mlex.report.text import printable
from mlex.result import ExerciseResult, StudentResult, points
from mlex.work import Source

_BINS = 10


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("mlex.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "feedback_path": feedback_path,
        "printable": printable,
        "line_numbers": _line_numbers,
    }
    return environment


def _line_numbers(text: str) -> str:
    return "\n".join(map(str, range(1, text.rstrip("\n").count("\n") + 2)))


def feedback_path(student: str) -> str:
    """Safe on any file system, and distinct for ids that differ only in case or punctuation."""
    slug = re.sub(r"[^a-z0-9_-]+", "_", student.lower())[:60]
    if slug != student or re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", slug):
        slug += "." + hashlib.sha256(ascii(student).encode()).hexdigest()[:8]
    return f"feedback/{slug}.html"


def exercise_html(result: ExerciseResult) -> str:
    return _templates().get_template("cell.html").render(result=result)


def student_page(
    assignment: str,
    student: StudentResult,
    exercises: Sequence[tuple[ExerciseResult, list[Source]]],
) -> str:
    page = _templates().get_template("student.html")
    return page.render(assignment=assignment, student=student, exercises=exercises)


def class_page(overview: Overview) -> str:
    items = {"total": points(sum(overview.items.values()))} | overview.items
    distributions = [
        (item, worth, statistics.fmean(scores), _histogram(scores, worth))
        for item, worth in items.items()
        if (scores := overview.scores(item))
    ]
    hardest = sorted(overview.functions.items(), key=lambda entry: entry[1]["passed"])
    page = _templates().get_template("class.html")
    return page.render(
        overview=overview, size=len(overview.rows), distributions=distributions, hardest=hardest
    )


def _histogram(scores: Sequence[float], worth: float) -> list[int]:
    """By tenths of the maximum, with a bar of its own for full marks."""
    counts = [0] * (_BINS + 1)
    for score in scores:
        counts[min(int(max(score, 0) / (worth or 1) * _BINS + 1e-9), _BINS)] += 1
    return counts
