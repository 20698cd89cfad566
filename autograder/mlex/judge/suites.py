"""Collecting an exercise's pytest suites once, so that each check can be run many times."""

import inspect
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

from mlex.course import code
from mlex.course.catalog import Exercise
from mlex.errors import CourseFault

PUBLIC, HIDDEN = "test_public.py", "test_hidden.py"

# Loading these would double the time of `mlex check`, and a suite has no use for them.
_UNUSED_PLUGINS = """
    cacheprovider capture debugging doctest faulthandler junitxml legacypath logging pastebin
    reports setuponly setupplan stepwise subtests terminal terminalprogress threadexception
    tmpdir unittest unraisableexception warnings
""".split()


@dataclass(frozen=True, eq=False)
class Check:
    item: pytest.Function
    name: str
    function: str
    hidden: bool
    # The mistake to name when a function fails here and nowhere else.
    only_failure: str | None
    # Stable across runs: it seeds the check, and finds it in a recording.
    key: str

    @cached_property
    def needs_only_lab(self) -> bool:
        given = {"lab", *getattr(getattr(self.item, "callspec", None), "params", ())}
        asked = set(inspect.signature(self.item.obj).parameters)
        return asked == given == set(self.item.fixturenames) - {"request"}

    def run(self, lab: Any) -> None:
        item = self.item
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        # pytest's fixture machinery costs more than a whole check, so it runs only when needed.
        if self.needs_only_lab:
            item.obj(lab=lab, **parameters)
            return
        item.stash[_LAB] = lab
        item._initrequest()
        try:
            item.ihook.pytest_runtest_setup(item=item)
            item.runtest()
        finally:
            item.ihook.pytest_runtest_teardown(item=item, nextitem=None)


_LAB = pytest.StashKey[Any]()


class _SuiteFile(pytest.Module):
    def _getobj(self) -> ModuleType:
        return code.import_file(self.config.rootpath, self.path)


class _Collector:
    def __init__(self) -> None:
        self.items: list[pytest.Item] = []

    @pytest.fixture
    def lab(self, request: pytest.FixtureRequest) -> Any:
        return request.node.stash[_LAB]

    def pytest_configure(self, config: pytest.Config) -> None:
        config.addinivalue_line("markers", "checks: the functions that a test grades")

    def pytest_pycollect_makemodule(self, module_path: Path, parent: Any) -> pytest.Module:
        return _SuiteFile.from_parent(parent, path=module_path)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.items = session.items


def collect(exercises: Sequence[Exercise]) -> dict[str, list[Check]]:
    """Each exercise's checks, public ones first. The exercises share one course."""
    root = exercises[0].root
    files = [file for exercise in exercises for file in _suite_files(exercise)]
    for file in files:
        # Here, a failure to import is reported with its cause.
        code.import_file(root, file)
    options = ["-c", os.devnull, f"--rootdir={root}", f"--confcutdir={root}", "--noconftest"]
    options += ["--collect-only", "--assert=plain", *(f"-pno:{name}" for name in _UNUSED_PLUGINS)]
    collector = _Collector()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
        patch.delenv("PYTEST_ADDOPTS", raising=False)
        patch.delenv("PYTEST_PLUGINS", raising=False)
        # Relative names, because pytest reads brackets in an argument as a test's parameters.
        patch.chdir(root)
        status = pytest.main([*options, *(str(f.relative_to(root)) for f in files)], [collector])
    if status not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        raise CourseFault(f"pytest cannot collect the suites in {root}. Look at their parameters.")
    return {exercise.id: _checks_of(exercise, collector.items) for exercise in exercises}


def _suite_files(exercise: Exercise) -> list[Path]:
    return [
        exercise.suite / name for name in ([PUBLIC] if exercise.is_recorded else [PUBLIC, HIDDEN])
    ]


def _checks_of(exercise: Exercise, items: list[pytest.Item]) -> list[Check]:
    checks = []
    suite = exercise.suite
    for item in items:
        if item.path.parent != suite or not isinstance(item, pytest.Function):
            continue
        mark = item.get_closest_marker("checks")
        title = " ".join((inspect.getdoc(item.obj) or "").partition("\n\n")[0].split())
        if not (mark and mark.args and set(mark.args) <= set(exercise.functions) and title):
            raise CourseFault(
                f"{item.nodeid} needs a docstring, and @checks(...) with its functions."
            )
        name = f"{title} [{item.callspec.id}]" if hasattr(item, "callspec") else title
        hidden = item.path.name == HIDDEN
        for function in mark.args:
            key = f"{exercise.id}/{item.path.name}/{item.name}/{function}"
            checks.append(Check(item, name, function, hidden, mark.kwargs["only_failure"], key))
    if unchecked := set(exercise.functions) - {c.function for c in checks if not c.hidden}:
        raise CourseFault(f"{exercise.id} has no public check of {', '.join(sorted(unchecked))}.")
    order = list(exercise.functions)
    return sorted(checks, key=lambda check: (check.hidden, order.index(check.function)))
