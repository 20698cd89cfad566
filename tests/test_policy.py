"""Deadlines, attempts, extensions, the roster and manual marks."""

from datetime import UTC, datetime
from pathlib import Path

import pytest

from mlex.errors import InputError
from mlex.teach.times import moment, zone_named
from support import grade, half_right_ridge, mlex, refusal, results, rows_of, solved, write, zip_of

ASSIGNMENT = (
    'format = 1\nname = "hw"\nexercises = ["ridge"]\nseed = "s"\n[points]\nridge = 20\n[policy]\n'
)
# The clocks go forward in Berlin at 02:00 that day, so the deadline is 21:59 UTC.
POLICY = 'deadline = "2027-03-28 23:59"\nzone = "Europe/Berlin"\nlate_percent_per_day = 10\n'


def scores(policy=POLICY, **options):
    write({"hw/assignment.toml": ASSIGNMENT + policy})
    students = grade("class", "--assignment", "hw/assignment.toml", **options)
    return {name: student["score"] for name, student in students.items()}


def test_lateness_is_the_same_on_any_machine_and_follows_the_policy():
    times = {"in": "28T215959Z", "out": "28T220000Z", "far": "30T220000Z"}
    write({f"class/{name}@2027-03-{time}/ridge.py": solved() for name, time in times.items()})
    wanted = {"in": 20, "out": 18, "far": 14}
    assert scores(env={"TZ": "Asia/Tokyo"}) == scores(env={"TZ": "America/Lima"}) == wanted
    assert rows_of("graded/grades.csv")[:2] == [
        ["student", "ridge", "total", "late_penalty"],
        ["far", "20", "14", "6"],
    ]
    write({"hw/extensions.csv": "student,until,days\nfar,,2\nin,2027-01-01 12:00,\nnobody,,1\n"})
    said = mlex("grade", "class", "--assignment", "hw").stdout
    assert all(text in said for text in ("0 answers judged", "far: total 14 → 18", "names nobody"))
    assert results("graded")["in"]["score"] == 20
    assert scores(POLICY.replace("03-28", "03-29")) == {"in": 20, "out": 20, "far": 20}


def test_which_attempt_counts():
    write(
        {
            "class/same@2027-03-27T1200Z/ridge.py": solved(),
            "class/same@2027-04-02T1200Z.zip": zip_of({"Ridge (1).py": solved()}),
            "class/better@2027-03-27T1200Z/ridge.py": half_right_ridge(),
            "class/better@2027-04-02T1200Z/ridge.py": solved(),
        }
    )
    assert scores() == {"same": 20, "better": 10}
    assert [a["counted"] for a in results("graded")["better"]["attempts"]] == [False, True]
    assert "counted" in Path("graded/feedback/better.html").read_text()
    for rule in ("best", "first", "last_on_time"):
        assert scores(POLICY + f'attempt = "{rule}"') == {"same": 20, "better": 16}


def test_lateness_never_rests_silently_on_a_students_clock():
    write({"class/a/ridge.py": solved(), "class/a/timestamp.txt": "2027-03-01 10:00:00.0 UTC"})
    write({"class/b/ridge.py": solved()})
    assert scores() == {"a": 20, "b": 20}
    assert "the student's own clock" in results("graded")["a"]["attention"][0]
    assert "no time known" in results("graded")["b"]["attention"][0]
    write({"hw/times.csv": 'Identifier,Submitted\na,"Monday, 29 March 2027, 9:05 AM"\n'})
    assert scores()["a"] == 18
    assert results("graded")["a"]["attention"] == []


def test_a_roster_and_manual_marks_as_a_spreadsheet_saves_them():
    write({"class/a/ridge.py": half_right_ridge(), "class/stranger/ridge.py": solved()})
    write({"hw/roster.csv": "\ufeffList;\r\nSTUDENT ID;Name\r\na;=cmd()\r\n;\r\nabsent;B\r\n"})
    write({"hw/marks.csv": "Student\tExercise\tPoints\tComment\na\tRidge\t17,5\t<i>Close</i>\n"})
    assert scores("") == {"a": 17.5, "absent": 0, "stranger": 20}
    students = results("graded")
    assert (students["absent"]["attention"], students["stranger"]["attention"]) == (
        ["Nothing was handed in."],
        ["Not on the roster."],
    )
    assert rows_of("graded/grades.csv")[1] == ["a", "17.5", "17.5", "'=cmd()"]
    assert "&lt;i&gt;Close" in Path("graded/feedback/a.html").read_text()


@pytest.mark.parametrize(
    ("policy", "files", "says"),
    [
        ('deadline = "2027-03-28 23:59"', {}, "no time zone"),
        ('deadline = 2027-10-31T02:30:00\nzone = "Europe/Berlin"', {}, "clocks change"),
        ('zone = "Berlin"', {}, "no zone 'Berlin'"),
        ("deadlin = 1", {}, "Did you mean deadline?"),
        ("late_percent_per_day = 10", {}, "no deadline"),
        ("deadline = ", {}, "not valid TOML"),
        (
            POLICY,
            {"extensions.csv": "student,until\na,03/04/2027"},
            "row 2: '03/04/2027' could mean",
        ),
        ("", {"marks.csv": "student,item,points\na,ridge,21"}, "worth 0 to 20"),
        ("", {"marks.csv": "student,item,points\na,ridge,7,5"}, "more cells than the header"),
        ("", {"marks.csv": "student,item,points\na,ridge,1\na,ridge,2"}, "contradicts"),
        ("", {"roster.csv": "name\nA"}, "no header row"),
        ("", {"roster.csv": "student\né".encode("cp1252")}, "CSV UTF-8"),
    ],
)
def test_bad_policy_is_refused_before_any_code_runs(policy, files, says):
    write({"class/a/ridge.py": solved()})
    write({"assignment.toml": ASSIGNMENT + policy} | files, "hw")
    assert says in refusal("grade", "class", "--assignment", "hw")
    assert not Path("graded").exists()


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-14 23:59",
        "2027/03/14 23:59:00",
        "14.03.2027 23:59",
        "3/14/2027 11:59 PM",
        "14 March 2027, 23:59",
        "2027-03-14T22:59Z",
        "2027-03-14 23:59 UTC+1",
    ],
)
def test_spellings_of_one_time(text):
    assert moment(text, zone_named("europe/berlin", ""), "") == datetime(
        2027, 3, 14, 22, 59, tzinfo=UTC
    )


@pytest.mark.parametrize("text", ["14 March", "Friday", "46460", "1/2/27", "2027-03-14 23:59 CST"])
def test_times_that_are_not_one_moment(text):
    with pytest.raises(InputError):
        moment(text, UTC, "")


def test_an_id_typed_in_another_case_is_matched_unless_two_would_fit():
    write({f"class/{name}/ridge.py": solved() for name in ("ada", "bo", "Bo")})
    write({"hw/times.csv": "student,submitted\nADA,2027-03-29 10:00\nBO,2027-03-29 10:00\n"})
    write({"hw/roster.csv": "student\nAda\nbo\nBo\n"})
    assert scores() == {"ada": 18, "bo": 20, "Bo": 20}
    assert "times.csv names BO, but" in mlex("grade", "class", "--assignment", "hw").stdout


def test_an_attempt_that_drops_earlier_work_needs_a_person():
    write({"class/a@2027-03-01T1200Z/ridge.py": solved(), "class/a@2027-03-02T1200Z.zip": "cut"})
    assert scores() == {"a": 0}
    assert "another attempt does" in results("graded")["a"]["attention"][-1]
