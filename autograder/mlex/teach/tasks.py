"""The one task that every judging process runs, on this machine or on a cluster."""

import atexit
import io
import json
import shutil
import tempfile
import threading
import zipfile
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from mlex.course.catalog import Course, load_course
from mlex.course.fingerprints import engine_fingerprint
from mlex.errors import InputError
from mlex.judge.launch import Launcher, Settings
from mlex.teach import protection
from mlex.work import Work

if TYPE_CHECKING:
    from mlex.judge.judge import Judge

# A judge has one worker at a time, and a cluster may run tasks on several threads.
_ONE_AT_A_TIME = threading.Lock()
_launchers: list[Launcher] = []


@dataclass(frozen=True)
class Job:
    # The course's folder or, where no disk is shared, its zip.
    course: Path | bytes
    seed: str
    unconfined: bool
    settings: Settings
    engine: str


def judge_task(job: Job, works: list[tuple[str, Work | None]]) -> list[str]:
    """For each exercise id and its work, the record to store, as JSON."""
    with _ONE_AT_A_TIME:
        course, judge = _judge_for(job)
        exercises = [course.exercises[name] for name, _ in works]
        judge.prepare(exercises, prove=True)
        return [
            json.dumps(
                {
                    "protection": judge.launcher.settings.protection,
                    "sources": [*work.sources, *work.helpers.values()] if work else [],
                    "result": judge.judge(exercise, work).to_json(),
                }
            )
            for exercise, (_, work) in zip(exercises, works)
        ]


@cache
def _judge_for(job: Job) -> tuple[Course, "Judge"]:
    if job.engine != engine_fingerprint():
        raise InputError("The cluster has another mlex than this machine. Install the same on all.")
    root = job.course if isinstance(job.course, Path) else _unpacked(job.course)
    closed = job.settings.closed + protection.closed_paths([root])
    chosen = protection.choose(job.unconfined, closed)
    launcher = Launcher(replace(job.settings, protection=chosen, closed=closed))
    _launchers.append(launcher)
    atexit.register(launcher.close)
    launcher.warm_up()
    from mlex.judge.judge import Judge

    return load_course(root), Judge(launcher, job.seed)


def _unpacked(course: bytes) -> Path:
    folder = tempfile.mkdtemp(prefix="mlex-course-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    zipfile.ZipFile(io.BytesIO(course)).extractall(folder)
    return Path(folder)


def close_launchers() -> None:
    while _launchers:
        _launchers.pop().close()
