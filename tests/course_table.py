"""Prints docs/course.md from the course itself: `python tests/course_table.py > docs/course.md`."""

from answer_bank import COURSE
from mlex.course.mistakes import MistakeBook

OPENING = """\
# The course

Each unit has a lesson, and ends in a quiz with one written question. Every other exercise is worth
10 points, and has three hints for each function and a picture.
`tests/course_table.py` writes this page.

| unit | exercise | subject | functions or questions | known mistakes |
|---|---|---|---:|---:|
"""


def page():
    rows = []
    for unit in COURSE.units.values():
        for exercise in unit.exercises:
            lesson = f"[`{unit.id}`](../exercises/{unit.id}/README.md)" * (
                exercise is unit.exercises[0]
            )
            stub = f"[`{exercise.id}`](../exercises/{unit.id}/{exercise.file_name})"
            counts = f"{len(exercise.functions)} | {len(MistakeBook(exercise).mistakes)}"
            rows.append(f"| {lesson} | {stub} | {exercise.title} | {counts} |\n")
    return OPENING + "".join(rows)


if __name__ == "__main__":
    print(page(), end="")
