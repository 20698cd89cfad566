"""The light job that the peers get: six functions, and 30 one-line checks."""

import json
from pathlib import Path

from support import run, write

BODIES = {
    "powers": ("x[:, None] ** np.arange(4)", "np.vander({x}, 4, True)"),
    "loss": ("x @ x / (2 * len(x))", "np.mean({x} ** 2) / 2"),
    "gradient": ("x / len(x)", "{x} / {x}.size"),
    "step": ("x - 0.1 * x", "0.9 * {x}"),
    "scale": ("(x - x.mean()) / x.std()", "({x} - np.mean({x})) / np.std({x})"),
    "spread": ("x.var()", "np.var({x})"),
}


def definition(name, student=1, right=False):
    wrong = " + 1" * ((student + list(BODIES).index(name)) % 4 == 0 and not right)
    return f"def {name}(x):\n    return {BODIES[name][0]}{wrong}  # {student}\n"


def checks(name):
    inputs = [f"np.linspace(-1, 2, {size})" for size in range(3, 8)]
    return [f"assert np.allclose({name}({x}), {BODIES[name][1].format(x=x)})" for x in inputs]


def write_pytest_class(root, size, right=False):
    lines = [line for name in BODIES for line in checks(name)]
    tests = "".join(f"def test_{n}(): {line}\n" for n, line in enumerate(lines))
    for student in range(size):
        answer = "import numpy as np\n" + "".join(
            definition(name, student, right) for name in BODIES
        )
        files = {"answer.py": answer, "test_answer.py": f"from answer import *\n{tests}"}
        write(files, root / f"s{student}")
    return [root / f"s{student}" for student in range(size)]


def _notebook(student):
    def cell(source, grade_id=None, **flags):
        marks = {"grade": False, "solution": False, "locked": False, "schema_version": 3} | flags
        metadata = {"nbgrader": marks | {"grade_id": grade_id}} if grade_id else {}
        blank = {"outputs": [], "execution_count": None}
        return {"cell_type": "code", "metadata": metadata, "source": source, **blank}

    cells = [cell("import numpy as np")]
    for name in BODIES:
        cells.append(cell(definition(name, student), name, solution=True))
        cells.append(cell("\n".join(checks(name)), f"t-{name}", grade=True, locked=True, points=5))
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    return json.dumps({"cells": cells, "metadata": kernel, "nbformat": 4, "nbformat_minor": 4})


def write_nbgrader_class(root: Path, size):
    write({"source/hw/hw.ipynb": _notebook(1), "nbgrader_config.py": ""}, root)
    run("nbgrader", "generate_assignment", "hw", cwd=root)
    write({f"submitted/s{n}/hw/hw.ipynb": _notebook(n) for n in range(size)}, root)
