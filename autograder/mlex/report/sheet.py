"""grades.csv."""

import csv
import io

from mlex.report.overview import Overview

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


def as_text(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, and an apostrophe stops that."""
    # Looking past apostrophes keeps the ids =1 and '=1 apart.
    return f"'{text}" if text.lstrip("' ").startswith(_FORMULA_STARTS) else text


def grades_csv(overview: Overview) -> str:
    has_names = any(row.name for row in overview.rows)
    has_penalties = any(row.late_penalty for row in overview.rows)
    buffer = io.StringIO()
    header = [
        "student",
        *overview.items,
        "total",
        *["late_penalty"] * has_penalties,
        *["name"] * has_names,
    ]
    csv.writer(buffer).writerow(header)
    # Quoted, which tells a spreadsheet's import that 007 and 1e3 are text.
    writer = csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC)
    for row in overview.rows:
        extras = [*[row.late_penalty] * has_penalties, *[as_text(row.name)] * has_names]
        writer.writerow([as_text(row.student), *row.marks.values(), row.total, *extras])
    return buffer.getvalue()
