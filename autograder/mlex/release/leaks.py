"""Searching what students will receive for anything private."""

import ast
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from mlex.course import stubs
from mlex.course.catalog import Exercise
from mlex.errors import CourseFault
from mlex.judge.oracle import RECORDING_FILE
from mlex.judge.public_files import PRIVATE

# Shorter code than this, such as `return "b"`, turns up anywhere by chance.
_TELLING_LENGTH = 24
_PRIVATE_PARTS = {"solutions", "reference", "bundled", "assignment.toml"}
_NOISE = re.compile(r"#[^\n]*|\s+")


def inspect(files: Mapping[str, bytes], exercises: Sequence[Exercise], seed: str) -> None:
    secrets = {seed: "the secret seed"}
    for exercise in exercises:
        given = _squeezed(stubs.stub_text(exercise))
        for file in _private_files(exercise):
            for name, code in _bodies(file):
                if len(code) >= _TELLING_LENGTH and code not in given:
                    secrets[code] = f"{name} of {file.relative_to(exercise.root)}"
    for name, text in _texts(files):
        parts = name.split("/")
        is_private = parts[-1].startswith(PRIVATE) and "suites" in parts
        found = "private files" if is_private or _PRIVATE_PARTS.intersection(parts) else ""
        squeezed = _squeezed(text)
        found = found or next((what for code, what in secrets.items() if code in squeezed), "")
        if found or seed in text:
            raise CourseFault(
                f"Nothing was released, because {name} would show "
                f"{found or secrets[seed]}. Take it out."
            )


def _private_files(exercise: Exercise) -> list[Path]:
    reference = exercise.root / "reference" / f"{exercise.reference}.py"
    suite = [file for file in exercise.suite.glob("*.py") if file.name.startswith(PRIVATE)]
    return [file for file in (exercise.solution, reference, *suite) if file.is_file()]


def _bodies(file: Path) -> Iterator[tuple[str, str]]:
    text = file.read_text(encoding="utf-8-sig")
    lines = text.splitlines()
    for node in ast.parse(text).body:
        if isinstance(node, ast.FunctionDef) and (
            body := node.body[bool(ast.get_docstring(node)) :]
        ):
            yield node.name, _squeezed("\n".join(lines[body[0].lineno - 1 : body[-1].end_lineno]))


def _squeezed(text: str) -> str:
    return _NOISE.sub("", text)


def _texts(files: Mapping[str, bytes]) -> Iterator[tuple[str, str]]:
    for name, content in files.items():
        if name.endswith((".whl", ".zip")):
            archive = zipfile.ZipFile(io.BytesIO(content))
            yield from _texts(
                {f"{name}/{member}": archive.read(member) for member in archive.namelist()}
            )
        elif name.endswith(".ipynb"):
            yield name, "\n".join("".join(cell["source"]) for cell in json.loads(content)["cells"])
        else:
            content = zlib.decompress(content) if name.endswith(RECORDING_FILE) else content
            yield name, content.decode(errors="replace")
