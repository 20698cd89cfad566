"""The files of a kit: a ready workspace, the public part of the course, and the engine."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.resources import files as package_files
from pathlib import Path
from typing import Any

import tomli_w

from mlex.course import notebooks, stubs
from mlex.course.catalog import KIT_FILE, KIT_FORMAT, Course, Exercise, read_kit
from mlex.course.packing import unit_files
from mlex.errors import CourseFault
from mlex.judge import recording
from mlex.judge.judge import examiners_for
from mlex.judge.oracle import RECORDING_FILE
from mlex.judge.public_files import public_files
from mlex.learn.workspace import CHECKS_FOLDER, WORKSPACE_FILE, settings_text
from mlex.release.wheel import WHEEL_FILE, engine_wheel

Files = dict[str, bytes]


@dataclass(frozen=True)
class Release:
    name: str
    course: Course
    exercises: Sequence[Exercise]
    # None until `settled` has filled them in.
    hints: int | None
    derivations: bool | None

    def settled(self, folder: Path) -> "Release":
        """Whatever was not chosen is as in the release that `folder` holds, if it holds one."""
        checks = folder / CHECKS_FOLDER
        settings = {"hints": 1, "derivations": False}
        settings |= read_kit(checks) if (checks / KIT_FILE).is_file() else {}
        unset: dict[str, Any] = {
            key: settings[key] for key in ("hints", "derivations") if getattr(self, key) is None
        }
        return replace(self, **unset)

    def lesson(self, unit: str) -> str:
        return notebooks.lesson_text(self.course.units[unit], bool(self.derivations))


def template(name: str, release: Release) -> bytes:
    text = package_files("mlex.release").joinpath("templates", name).read_text(encoding="utf-8")
    return text.replace("@NAME@", release.name).replace("@WHEEL@", WHEEL_FILE).encode()


def checking_files(release: Release, through_exchange: bool = False) -> Files:
    """All that `mlex check` needs, whether the exercises come as files or as notebooks."""
    course = unit_files(release.course, release.exercises, release.hints or 0) | {
        f"exercises/{name}": content for name, content in _lessons(release).items()
    }
    for exercise in release.exercises:
        if stubs.stub_text(exercise) != stubs.cut_stub(exercise):
            raise CourseFault(f"The stub of {exercise.id} is stale. Run `mlex dev sync`.")
    for examiner in examiners_for(release.exercises, seed="").values():
        examiner.sit_model_answer()
        exercise = examiner.exercise
        suite = {file: file.read_bytes() for file in public_files(exercise)}
        suite[exercise.suite / RECORDING_FILE] = recording.record(examiner)
        course |= {file.relative_to(exercise.root).as_posix(): data for file, data in suite.items()}
    kit = {"format": KIT_FORMAT, "name": release.name, "exchange": through_exchange}
    kit |= {"hints": release.hints, "derivations": release.derivations}
    course[KIT_FILE] = tomli_w.dumps(kit).encode()
    settings = settings_text(CHECKS_FOLDER, [exercise.id for exercise in release.exercises])
    return {f"{CHECKS_FOLDER}/{name}": content for name, content in course.items()} | {
        WORKSPACE_FILE: settings.encode(),
        WHEEL_FILE: engine_wheel(),
    }


def kit_files(release: Release) -> Files:
    files = checking_files(release) | _lessons(release)
    files |= {f"{e.unit}/{e.file_name}": stubs.stub_text(e).encode() for e in release.exercises}
    listed = "\n".join(f"- `{e.unit}/{e.file_name}`: {e.title}" for e in release.exercises)
    return files | {
        "README.md": template("kit-readme.md", release).replace(b"@EXERCISES@", listed.encode()),
        ".github/workflows/check.yml": template("github-check.yml", release),
        ".gitlab-ci.yml": template("gitlab-check.yml", release),
        ".gitignore": b".mlex/\n.venv/\n__pycache__/\n*.zip\n",
    }


def _lessons(release: Release) -> Files:
    files = {}
    for name in dict.fromkeys(exercise.unit for exercise in release.exercises):
        if text := release.lesson(name):
            files[f"{name}/README.md"] = text.encode()
            figures = release.course.units[name].lesson.parent.glob("*.png")
            files |= {f"{name}/{f.name}": f.read_bytes() for f in figures if f.name in text}
    return files
