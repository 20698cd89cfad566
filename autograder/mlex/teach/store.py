"""The private part of an output folder: its seed, and each result under a hash of its causes."""

import contextlib
import hashlib
import json
import secrets
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from mlex.errors import InputError
from mlex.files import write_file
from mlex.result import ExerciseResult
from mlex.work import Source

STORE_FORMAT = 1


@dataclass(frozen=True)
class Record:
    protection: str
    sources: list[Source]
    result: ExerciseResult


def new_seed() -> str:
    return secrets.token_hex(16)


class Store:
    def __init__(self, out: Path) -> None:
        self.folder = out / ".mlex"
        self.records = self.folder / "records"

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        self.folder.parent.mkdir(0o700, parents=True, exist_ok=True)
        self.folder.mkdir(0o700, exist_ok=True)
        try:
            with FileLock(self.folder / "lock", timeout=0):
                for left_by_a_kill in self.folder.parent.glob("**/.*.partial"):
                    left_by_a_kill.unlink()
                yield
        except Timeout as error:
            raise InputError(
                f"Another `mlex grade` is writing to {self.folder.parent}. Wait for it to end."
            ) from error

    def state(self) -> dict[str, Any]:
        """The seed that was drawn for this folder, and the marks of the last run."""
        file = self.folder / "state.json"
        if not file.is_file():
            self.save_state({"seed": new_seed(), "marks": {}})
        try:
            state = json.loads(file.read_bytes())
            if state["format"] == STORE_FORMAT and state["seed"]:
                return {"seed": state["seed"], "marks": dict(state["marks"])}
        except (ValueError, LookupError, TypeError):
            pass
        raise InputError(f"{file} is damaged, or from a newer mlex. Grade into a new folder.")

    def save_state(self, state: dict[str, Any]) -> None:
        write_file(self.folder / "state.json", json.dumps({"format": STORE_FORMAT} | state), 0o600)

    @staticmethod
    def key(*causes: object) -> str:
        return hashlib.sha256(ascii((STORE_FORMAT, causes)).encode()).hexdigest()[:32]

    def has(self, key: str) -> bool:
        """A power cut can leave a file cut short or empty, and such work is graded again."""
        try:
            return (self.records / key).read_bytes().endswith(b"}\n")
        except FileNotFoundError:
            return False

    def put(self, key: str, record: str) -> None:
        write_file(self.records / key, record + "\n")

    def get(self, key: str) -> Record:
        data = json.loads((self.records / key).read_bytes())
        sources = [Source(*source) for source in data["sources"]]
        return Record(data["protection"], sources, ExerciseResult.from_json(data["result"]))

    def keep_only(self, keys: Collection[str]) -> None:
        for file in self.records.iterdir():
            if file.name not in keys:
                file.unlink()
