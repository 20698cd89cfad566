"""A course's files, private ones included, for a grader on another machine."""

import io
import zipfile
from collections.abc import Mapping, Sequence

import tomli_w

from mlex.course.catalog import COURSE_FORMAT, Course, Exercise, Function
from mlex.course.stubs import signatures


def unit_files(course: Course, exercises: Sequence[Exercise], hints: int) -> dict[str, bytes]:
    """The unit.toml files and stubs of just these exercises, with so many hints a function."""

    def table(function: Function) -> dict[str, object]:
        return {"points": function.points, "hints": function.hints[:hints]}

    files = {}
    for unit in (course.units[name] for name in dict.fromkeys(e.unit for e in exercises)):
        entries = []
        for exercise in (e for e in exercises if e.unit == unit.id):
            files[f"exercises/{unit.id}/{exercise.file_name}"] = exercise.stub.read_bytes()
            written = exercise.written
            is_quiz = not any(each.parameters for each in signatures(exercise).values())
            entries.append(
                {
                    "id": exercise.id,
                    "title": exercise.title,
                    "reference": exercise.reference,
                    "off_limits": exercise.off_limits,
                    "marked": not is_quiz,
                    "functions": {name: table(f) for name, f in exercise.functions.items()},
                    "written": {written.name: table(written)} if written else {},
                }
            )
        data = {
            "format": COURSE_FORMAT,
            "title": unit.title,
            "order": unit.order,
            "exercise": entries,
        }
        files[f"exercises/{unit.id}/unit.toml"] = tomli_w.dumps(data).encode()
    return files


def private_files(course: Course) -> dict[str, bytes]:
    folders = [
        course.root / name for name in ("exercises", "solutions", "reference", "autograder/suites")
    ]
    return {
        file.relative_to(course.root).as_posix(): file.read_bytes()
        for folder in folders
        for file in sorted(folder.rglob("*"))
        if file.is_file() and file.suffix not in (".pyc", ".png")
    }


def zipped(files: Mapping[str, bytes], executable: Sequence[str] = ()) -> bytes:
    """The same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = (0o100755 if name in executable else 0o100644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
