"""Results for a CI service: GitHub's annotations and job summary, and JUnit XML for GitLab."""

import html
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree

from mlex.report.text import inert, one_line, printable
from mlex.result import ExerciseResult, FunctionResult

_MARKS = {"passed": "✅", "failed": "❌", "not_started": "⬜"}


def _path(result: ExerciseResult, function: FunctionResult, folders: Mapping[str, Path]) -> str:
    name = result.file if " cell " in function.file else function.file
    return (folders.get(result.id, Path()) / one_line(name)).as_posix()


def annotations(results: Sequence[ExerciseResult], folders: Mapping[str, Path]) -> Iterator[str]:
    for result in results:
        for function in result.functions:
            if function.status == "failed":
                # A line of a notebook's cell is no line of its file.
                line = 1 if " cell " in function.file else max(function.line, 1)
                file = _escaped(_path(result, function, folders), ":,")
                yield (
                    "::error "
                    f"file={file},line={line},title={function.name}::{_escaped(function.message)}"
                )


def _escaped(text: str, also: str = "") -> str:
    text = inert(printable(text))
    for character in "%\r\n" + also:
        text = text.replace(character, f"%{ord(character):02X}")
    return text


def summary(results: Sequence[ExerciseResult]) -> str:
    lines = []
    for result in results:
        lines += [f"### `{result.id}` {result.score_text}", ""]
        for function in result.functions:
            lines += [f"{_MARKS[function.status]} `{function.name}`", ""]
            if function.message:
                # Nothing inside <pre> is read as Markdown.
                lines += [f"<pre>{html.escape(printable(function.message))}</pre>", ""]
    return "\n".join(lines) + "\n"


def junit(results: Sequence[ExerciseResult], folders: Mapping[str, Path]) -> bytes:
    root = ElementTree.Element("testsuites")
    for result in results:
        suite = ElementTree.SubElement(root, "testsuite", name=result.id)
        for function in result.functions:
            file = _path(result, function, folders)
            case = ElementTree.SubElement(
                suite, "testcase", classname=result.id, name=function.name, file=file
            )
            if function.status != "passed":
                ElementTree.SubElement(case, "failure").text = (
                    printable(function.message) or "Not started."
                )
    return ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
