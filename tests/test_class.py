"""One class of 200, with every accident in it, through the real command line."""

import json

import pytest

import accidents
from support import (
    MLEX,
    are_gone,
    failed,
    half_right_ridge,
    results,
    rows_of,
    solved,
    wait_until,
    watched,
    write,
)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("class")
    accidents.write_class(root / "class")
    for n in range(200 - len(accidents.ALL)):
        write({f"class/s{n}/ridge.py": f"{solved() if n % 4 else half_right_ridge()}# {n}\n"}, root)
    for out in ("first", "second"):
        command = [*MLEX, "grade", root / "class", "--out", root / out, "--time-limit", 1, "-j", 3]
        process, children = watched(command)
        assert process.returncode == 0
        wait_until(lambda children=children: are_gone(children), 10)
    return root


@pytest.fixture(scope="module")
def students(root):
    return results(root / "first")


@pytest.mark.parametrize("name", accidents.ALL)
def test_outcome(students, name):
    case, student = accidents.ALL[name], students[name]
    assert (student["score"], student["max_score"]) == (case.score, 10)
    assert case.failed is None or failed(student) == case.failed
    assert case.says in json.dumps(student, ensure_ascii=False)


def test_two_runs_give_equal_marks(root, students):
    assert len(students) == 200
    assert rows_of(root / "first/grades.csv") == rows_of(root / "second/grades.csv")


def test_no_zero_is_silent_and_no_clean_work_is_flagged(students):
    for name, student in students.items():
        assert bool(student["attention"]) == (student["score"] == 0 or name == "two-answers"), name


def test_checks_after_a_timeout_are_skipped(students):
    checks = students["loops"]["exercises"][0]["checks"]
    first, *rest = [check["status"] for check in checks if check["function"] == "ridge_loss"]
    assert (first, set(rest)) == ("failed", {"skipped"})


def test_ids_stay_distinct_and_are_text(root, students):
    header, *rows = rows_of(root / "first/grades.csv")
    assert header == ["student", "ridge", "total"]
    ids = {row[0] for row in rows}
    assert len(ids) == 200
    assert {"007", "7", "1e3", "'=1+1", "Zoë O'Neil, Jr", "Case", "case"} <= ids
    assert not any(name.startswith("=") for name in ids)
    pages = list((root / "first/feedback").iterdir())
    assert len({page.name.lower() for page in pages}) == 200
    assert not any("<b>" in page.read_text() for page in [*pages, root / "first/report.html"])


def test_output_is_bounded(root):
    assert (root / "first/results.json").stat().st_size < 200 * 20_000
