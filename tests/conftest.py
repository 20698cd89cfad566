import pytest

from mlex.judge.judge import Judge
from mlex.judge.launch import Launcher, Settings


@pytest.fixture(scope="session")
def judge():
    with Launcher(Settings()) as launcher:
        yield Judge(launcher)


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
