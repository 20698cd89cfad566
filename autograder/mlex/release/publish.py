"""Writing a release: what students get, and beside it what they must not."""

import shutil
import time
from collections.abc import Collection, Mapping
from pathlib import Path

from mlex.course.catalog import KIT_FILE
from mlex.course.packing import private_files, zipped
from mlex.errors import InputError
from mlex.files import write_file
from mlex.learn.workspace import CHECKS_FOLDER
from mlex.release import leaks
from mlex.release.kit import Files, Release, kit_files, template
from mlex.release.wheel import WHEEL_FILE
from mlex.teach.assignment import ASSIGNMENT_FILE, assignment_text, load_assignment
from mlex.teach.store import new_seed

GRADESCOPE_ZIP = "gradescope.zip"
_SCRIPTS = ("setup.sh", "run_autograder")


def settings_for(release: Release, file: Path, with_policy: bool = True) -> tuple[str, bytes]:
    """The seed and the text of the assignment. One that exists is the instructor's, and is kept."""
    if not file.is_file():
        seed = new_seed()
        return seed, assignment_text(
            release.name, release.course, release.exercises, seed, with_policy
        ).encode()
    assignment = load_assignment(file)
    if assignment.select(release.course) != list(release.exercises):
        raise InputError(
            f"{file} lists other exercises. Edit its list and its points first, or release "
            "to another place."
        )
    return assignment.seed, file.read_bytes()


def write_public(
    folder: Path,
    private: Path,
    files: Files,
    release: Release,
    seed: str,
    unreleased: Collection[str] = (),
) -> Path | None:
    """Inspect all that `folder` will hold, but for the names in `unreleased`, and then write it.

    Files that this replaces may have been edited. Returns where in `private` they are kept.
    """
    if (
        folder.exists()
        and any(folder.iterdir())
        and not (folder / CHECKS_FOLDER / KIT_FILE).is_file()
    ):
        raise InputError(
            f"{folder} holds something that is not a release. Choose another place or name."
        )
    present = {
        name: file.read_bytes()
        for file in folder.rglob("*")
        if file.is_file()
        and (name := file.relative_to(folder).as_posix()).split("/")[0]
        not in (CHECKS_FOLDER, ".git", ".venv", ".ipynb_checkpoints")
    }
    received = {name: data for name, data in (present | files).items() if name not in unreleased}
    leaks.inspect(received, release.exercises, seed)
    kept = private / "replaced" / time.strftime("%Y%m%d-%H%M%S")
    differing = [n for n in files if n != WHEEL_FILE and present.get(n, files[n]) != files[n]]
    for name in differing:
        write_file(kept / name, present[name], 0o600)
    shutil.rmtree(folder / CHECKS_FOLDER, ignore_errors=True)
    for name, content in files.items():
        write_file(folder / name, content)
    # Students must be able to read it, whatever the instructor's umask.
    for name in files:
        (folder / name).chmod(0o644)
    for inner in {parent for name in files for parent in Path(name).parents}:
        (folder / inner).chmod(0o755)
    return kept if differing else None


def write_private(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        if name != ASSIGNMENT_FILE or not (folder / name).exists():
            write_file(folder / name, content, 0o600)


def release_kit(release: Release, out: Path, gradescope: bool) -> Path | None:
    """Returns where any files that it replaced are kept."""
    release = release.settled(out / "kit")
    seed, settings = settings_for(release, out / ASSIGNMENT_FILE)
    files = kit_files(release)
    kept = write_public(out / "kit", out, files, release, seed)
    course = private_files(release.course)
    private = {
        ASSIGNMENT_FILE: settings,
        "course.zip": zipped(course),
        ".github/workflows/grade.yml": template("github-grade.yml", release),
    }
    if gradescope:
        grader = {script: template(script, release) for script in _SCRIPTS}
        grader |= {ASSIGNMENT_FILE: settings, WHEEL_FILE: files[WHEEL_FILE]}
        grader |= {f"course/{name}": content for name, content in course.items()}
        private[GRADESCOPE_ZIP] = zipped(grader, executable=_SCRIPTS)
    write_private(out, private)
    return kept
