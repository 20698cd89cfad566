"""Opening a kit that is a folder, a zip or a URL."""

import io
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mlex import limits
from mlex.course.catalog import KIT_FILE, Course, load_course
from mlex.errors import InputError
from mlex.intake.tree import ZIP_ERRORS
from mlex.learn.workspace import CHECKS_FOLDER

_TOO_LARGE = f"is larger than {limits.SUBMISSION_BYTES // limits.MIB} MiB, which no kit is"
_DOWNLOAD_SECONDS = 60


@contextmanager
def opened(source: str) -> Iterator[Course]:
    if Path(source).is_dir():
        yield _course_in(Path(source), source)
        return
    is_url = source.lower().startswith(("http://", "https://"))
    content = _download(source) if is_url else Path(source).read_bytes()
    with tempfile.TemporaryDirectory(prefix="mlex-kit-") as folder:
        try:
            archive = zipfile.ZipFile(io.BytesIO(content))
            members = archive.infolist()
            size = sum(member.file_size for member in members)
            if size > limits.SUBMISSION_BYTES or len(members) > limits.SUBMISSION_ENTRIES:
                raise InputError(f"{source} {_TOO_LARGE}. Check the name.")
            archive.extractall(folder)
        except ZIP_ERRORS as error:
            raise InputError(
                f"{source} is damaged, or not a zip. Get the kit's zip again."
            ) from error
        yield _course_in(Path(folder), source)


def _download(url: str) -> bytes:
    import http.client
    import urllib.request

    try:
        with urllib.request.urlopen(url, timeout=_DOWNLOAD_SECONDS) as response:
            content: bytes = response.read(limits.SUBMISSION_BYTES + 1)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise InputError(f"{url} cannot be fetched ({error}). Check the address.") from error
    if len(content) > limits.SUBMISSION_BYTES:
        raise InputError(f"{url} {_TOO_LARGE}. Check the address.")
    return content


def _course_in(folder: Path, source: str) -> Course:
    for above in ("", "*/", "*/*/"):
        if found := sorted(folder.glob(f"{above}{CHECKS_FOLDER}/{KIT_FILE}")):
            if len(found) > 1:
                raise InputError(f"{source} holds several kits. Name one of them.")
            return load_course(found[0].parent)
    raise InputError(
        f"{source} is not a kit: it has no {CHECKS_FOLDER}/{KIT_FILE}. Check the name."
    )
