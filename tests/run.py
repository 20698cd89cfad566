"""Sets up .venv with all that the tests need, and runs them. Arguments go to pytest."""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHON = ROOT / ".venv" / "bin" / "python"

if not PYTHON.exists():
    venv.create(ROOT / ".venv", with_pip=True, symlinks=True)
for command in (
    ["pip", "install", "--quiet", "uv"],
    ["uv", "pip", "install", "--quiet", "--python", PYTHON, "--editable", ".[dev]"],
    ["pytest", "--quiet", "--numprocesses", "auto", "--dist", "loadfile", *sys.argv[1:]],
):
    if status := subprocess.call([PYTHON, "-m", *command], cwd=ROOT):
        sys.exit(status)
