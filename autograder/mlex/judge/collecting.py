"""Having pytest collect suites, so that each test can then be run many times."""

import inspect
import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

from mlex.course import code
from mlex.errors import CourseFault

# A suite has no use for these, and they are slow to load.
_UNUSED_PLUGINS = """
    cacheprovider capture debugging doctest faulthandler junitxml legacypath logging pastebin
    reports setuponly setupplan stepwise subtests terminal terminalprogress threadexception
    tmpdir unittest unraisableexception warnings
""".split()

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

    def pytest_pycollect_makemodule(self, module_path: Path, parent: Any) -> pytest.Module:
        return _SuiteFile.from_parent(parent, path=module_path)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.items = session.items


def tests_in(root: Path, files: Sequence[Path]) -> Iterator[tuple[Path, str, Callable, Callable]]:
    """Each test's file, name and function, and how to run it with a `lab`."""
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
    for item in collector.items:
        if isinstance(item, pytest.Function):
            yield item.path, item.name, item.obj, _runner(item)


def _runner(item: pytest.Function) -> Callable:
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    asked = set(inspect.signature(item.obj).parameters)
    # pytest's fixture machinery costs more than a whole check, so it runs only when needed.
    if asked == {"lab", *parameters} == set(item.fixturenames) - {"request"}:
        return partial(item.obj, **parameters)
    return partial(_run_with_fixtures, item)


def _run_with_fixtures(item: pytest.Function, lab: Any) -> None:
    item.stash[_LAB] = lab
    item._initrequest()
    try:
        item.ihook.pytest_runtest_setup(item=item)
        item.runtest()
    finally:
        item.ihook.pytest_runtest_teardown(item=item, nextitem=None)
