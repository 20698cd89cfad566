"""Telling a learner where they stand, and what to try next."""

import textwrap

from click import style

from mlex.course.catalog import Course, Exercise
from mlex.learn.progress import Standing
from mlex.learn.session import Session
from mlex.report.terminal import COLOURS, mark
from mlex.result import points

_STEPS = ("The idea", "The formula", "The NumPy call")
_WORDS = {"passed": "passed", "failed": "begun", "not_started": "not started"}


def hint(session: Session, exercise: Exercise) -> str:
    """The hints so far for the function that is failing now, and one more."""
    assert session.progress
    name = session.standing(exercise, fresh=True).next_function
    if name not in exercise.functions:
        return f"{exercise.id} passes, so it needs no hint."
    hints = exercise.functions[name].hints
    if not hints:
        return f"There are no hints for {name}. Read the unit's lesson, in README.md."
    count = session.progress.next_hint(exercise, name)
    lines = [style(f"{exercise.id}: {name}", bold=True)]
    for number, text in enumerate(hints[:count]):
        label = _STEPS[number] if number < len(_STEPS) else "More"
        step = f"{number + 1}. {label}: {text}"
        lines += textwrap.wrap(step, 96, initial_indent="  ", subsequent_indent="     ")
    if count < len(hints):
        lines.append("Ask again for the next hint.")
    elif exercise.is_recorded:
        lines.append("This kit has no more hints for it.")
    else:
        lines.append(f"That is every hint. `mlex solution {exercise.id}` shows the model answer.")
    return "\n".join(lines)


def listing(course: Course, session: Session) -> str:
    fetched = session.workspace.exercises if session.workspace else []
    standings = {exercise.id: session.standing(exercise) for exercise in fetched}
    width = max(map(len, course.exercises), default=0)
    lines = []
    for unit in course.units.values():
        lines.append(f"{style(unit.id, bold=True)}  {unit.title}")
        lines += [_row(exercise, standings.get(exercise.id), width) for exercise in unit.exercises]
    if not session.workspace:
        return "\n".join([*lines, "", "Next: run `mlex fetch` to get these exercises."])
    score = points(sum(standing.score for standing in standings.values()))
    total = points(sum(exercise.points for exercise in fetched if exercise.is_marked))
    passed = sum(standing.status == "passed" for standing in standings.values())
    lines += ["", f"{passed} of {len(fetched)} passed, {score}/{total} points."]
    if upcoming := session.next_exercise(standings):
        lines.append(f"Next: {upcoming.id}, in {session.workspace.place_of(upcoming)}.")
    return "\n".join(lines)


def _row(exercise: Exercise, standing: Standing | None, width: int) -> str:
    symbol, state, score = " ", "not fetched", ""
    if standing and standing.status in _WORDS:
        symbol, state, score = mark(standing.status), _WORDS[standing.status], f"{standing.score}/"
        if not exercise.is_marked:
            state, score = state.replace("passed", "answered"), "?/"
    elif standing:
        symbol, state, score = style("?", fg="yellow"), "not checked", "?/"
    state = style(f"{state:11}", fg=COLOURS.get(standing.status if standing else ""))
    return (
        f"  {symbol} {exercise.id:{width}} {score + str(exercise.points):>6}  {state}  "
        f"{exercise.title}"
    )
